package tictactoe.platform.db;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.statement.DefaultStatementBuilder;
import org.jdbi.v3.core.statement.StatementBuilderFactory;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;

/** A PostgreSQL database, which any number of processes can share, near or far, with or without a pooler. */
final class Postgres implements Dialect {
    /** Not the likely name of a user, whose default schema it would become. */
    private static final String OWN_SCHEMA = "tictactoe_games";

    // Numbers of locks. Those from 0 are the shards'.
    private static final int IN_USE = -1;
    private static final int MIGRATING = -2;

    /** A transaction pooler keeps no prepared statement. */
    private static final Map<String, String> UNPREPARED = Map.of("prepareThreshold", "0");

    private static final List<String> NO_LIMITS =
            List.of("lock_timeout = 0", "statement_timeout = 0", "idle_in_transaction_session_timeout = 0");
    private static final long DISTANT_ROUND_TRIP_MILLIS = 100;
    private static final long LONGEST_ROUND_TRIP_MILLIS = 500;

    /**
     * What a first connection finds.
     *
     * @param path the search path to set, or none if the server's own will do
     * @param pooled whether a pooler stands between, so that a setting must not outlast its transaction
     */
    private record Survey(String schema, List<String> path, boolean pooled, int roundTripMillis) {
        int waitMillis() {
            return WAIT_MILLIS + 4 * roundTripMillis;
        }
    }

    private final PostgresAddress address;
    private final boolean shared;
    private @Nullable Survey survey;

    Postgres(PostgresAddress address, boolean shared) {
        this.address = address;
        this.shared = shared;
    }

    PostgresAddress address() {
        return address;
    }

    @Override
    public String name() {
        return address.name();
    }

    @Override
    public Runnable claim() {
        return lock("_shared", List.of(IN_USE))
                .orElseThrow(() -> StoreException.temporary(
                        "a command is at work on the database " + name() + "; start again when it is done"))::close;
    }

    @Override
    public Runnable claimAlone() {
        return lock("", List.of(IN_USE)).orElseThrow(() -> Failures.stillRunning(name()))::close;
    }

    @Override
    public boolean isInUse() {
        return !Catalog.visit(
                this, handle -> holds(handle, "pg_try_advisory_xact_lock(%s, %s)".formatted(key(), IN_USE)));
    }

    /** Empty if another process has any of them. */
    Optional<ServerLock> lockShards(Collection<Integer> shards) {
        return lock("", shards);
    }

    @Override
    public String snowflakeKey() {
        return "BIGINT";
    }

    @Override
    public String monthOf(String column) {
        return "CAST(to_char(to_timestamp(" + column + " / 1000) AT TIME ZONE 'UTC', 'YYYYMM') AS INTEGER)";
    }

    @Override
    public boolean isRemote() {
        return true;
    }

    @Override
    public boolean isDistant() {
        return survey().roundTripMillis() >= DISTANT_ROUND_TRIP_MILLIS;
    }

    @Override
    public DataSource direct() {
        // First, so that it needs no second connection beside this one.
        var unused = survey();
        return new Source(() -> address.connect(UNPREPARED));
    }

    /** A migration or a copy may take any time, whatever limits the role has. */
    @Override
    public void enter(Handle handle) {
        handle.execute(script("LOCAL", NO_LIMITS, survey().path()));
    }

    /** Refuses a server on which the bot could not write, or could not make or upgrade its tables. */
    void requireRights(Handle handle, int format) {
        if (holds(handle, "current_setting('transaction_read_only') = 'on'")) {
            // It may be so only for a while, so a supervisor is to try again.
            throw StoreException.temporary(name() + " is read-only; point database-url at the primary server");
        }
        String mayCreate = survey().path().isEmpty() ? "FALSE" : "has_database_privilege(current_database(), 'CREATE')";
        if (format < Migrations.FORMAT
                && !holds(handle, "COALESCE(has_schema_privilege(current_schema(), 'CREATE'), " + mayCreate + ")")) {
            throw Failures.unusable(this, "does not let this user create tables; grant the user CREATE on its schema");
        }
        String mayChange = format < Migrations.FORMAT
                ? "(SELECT pg_has_role(relowner, 'USAGE') FROM pg_class WHERE oid = to_regclass('games'))"
                : "has_table_privilege('games', 'UPDATE')";
        if (format > 0 && !holds(handle, mayChange)) {
            throw Failures.unusable(this, "does not let this user change its tables; connect as their owner");
        }
    }

    @Override
    public void migrating(Handle handle, Runnable migrations) {
        handle.execute("SELECT pg_advisory_xact_lock(?, ?)", key(), MIGRATING);
        String schema = survey().schema();
        if (!holds(handle, "EXISTS (SELECT 1 FROM pg_namespace WHERE nspname = ?)", schema)) {
            handle.execute("CREATE SCHEMA " + Catalog.quote(schema));
        }
        migrations.run();
        // Flyway sets these for the whole session, which a pooler hands on to its next client.
        handle.execute("RESET search_path; RESET ROLE");
        enter(handle);
    }

    @Override
    public Optional<String> beforeWrites() {
        return survey().pooled() ? Optional.of(script("LOCAL", limits(), survey().path())) : Optional.empty();
    }

    @Override
    public Optional<String> beforeReads() {
        return survey().path().isEmpty() ? Optional.empty() : beforeWrites();
    }

    @Override
    public HikariDataSource writers() {
        return pool("writer", 8);
    }

    @Override
    public HikariDataSource readers() {
        return pool("reader", 4);
    }

    @Override
    public StatementBuilderFactory statements() {
        return DefaultStatementBuilder.FACTORY;
    }

    private HikariDataSource pool(String name, int size) {
        HikariConfig pool = Dialect.pool(new Source(this::connectForPlay), name, size, survey().waitMillis());
        if (isDistant()) {
            // Untested before each use, a connection must be renewed before a firewall would drop it as idle.
            pool.setDataSource(new Source(() -> Source.skipping(connectForPlay(), "isValid")));
            pool.setMaxLifetime(Duration.ofMinutes(3).toMillis());
        }
        return new HikariDataSource(pool);
    }

    /** One that starts read-only stays so, and is not let into the pool. */
    private Connection connectForPlay() throws SQLException {
        Map<String, String> overrides = new HashMap<>(survey().pooled() ? UNPREPARED : Map.of());
        overrides.put("socketTimeout", socketSeconds());
        overrides.put("connectTimeout", socketSeconds());
        Connection connection = address.connect(overrides);
        try (Statement statement = connection.createStatement()) {
            if (!survey().pooled()) {
                statement.execute(script("SESSION", limits(), survey().path()));
            }
            // Closed in the middle of a transaction, it takes a pooler's own read-only connection with it.
            connection.setAutoCommit(false);
            try (ResultSet readOnly = statement.executeQuery("SHOW transaction_read_only")) {
                if (readOnly.next() && readOnly.getBoolean(1)) {
                    throw new SQLException("the server is read-only", Failures.READ_ONLY);
                }
            }
            connection.setAutoCommit(true);
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    /** A click has three seconds, so no statement may hang. */
    private List<String> limits() {
        int wait = survey().waitMillis();
        return List.of(
                "lock_timeout = " + wait,
                "statement_timeout = " + 3 * wait,
                "idle_in_transaction_session_timeout = 10000");
    }

    private String socketSeconds() {
        return Long.toString(Math.round(4 * survey().waitMillis() / 1000.0));
    }

    private Optional<ServerLock> lock(String mode, Collection<Integer> numbers) {
        String attempt = "SELECT bool_and(pg_try_advisory_xact_lock%s(%s, number)) FROM unnest(ARRAY%s) number"
                .formatted(mode, key(), List.copyOf(numbers));
        // In the simple protocol a statement that has ended holds no snapshot, and so keeps nothing from being
        // vacuumed.
        Map<String, String> overrides = Map.of("preferQueryMode", "simple", "socketTimeout", socketSeconds());
        try {
            return ServerLock.take(() -> address.connect(overrides), attempt);
        } catch (SQLException e) {
            throw Failures.cannotOpen(this, e);
        }
    }

    /** Advisory locks belong to a whole database, which may hold several bots' schemas. */
    private int key() {
        return ("tictactoe " + survey().schema()).hashCode();
    }

    private synchronized Survey survey() {
        if (survey == null) {
            try (Handle handle = Jdbi.open(() -> address.connect(UNPREPARED))) {
                survey = handle.inTransaction(this::survey);
            } catch (JdbiException | SQLException e) {
                throw Failures.cannotOpen(this, e);
            }
        }
        return survey;
    }

    /** The tables stay where they are. In a shared database new ones get a schema, where no name or history can clash. */
    private Survey survey(Handle handle) throws SQLException {
        List<String> named = address.schemas();
        handle.execute(script("LOCAL", NO_LIMITS, named));
        Map<String, Object> found = handle.select("""
                SELECT pg_backend_pid() AS process, current_schema() AS usual, to_regnamespace(?) IS NOT NULL AS has_own,
                    to_regclass('heartbeat') IS NOT NULL AND to_regclass('member_levels') IS NOT NULL AS in_place""", OWN_SCHEMA).mapToMap().one();
        boolean inOwn = Objects.equals(found.get("in_place"), false)
                && (shared || (named.isEmpty() && Objects.equals(found.get("has_own"), true)));
        Connection connection = handle.getConnection();
        // A pooler makes up the process id that it greets a client with.
        boolean pooled = !Objects.equals(
                found.get("process"), connection.unwrap(PGConnection.class).getBackendPID());
        long roundTrip = Math.min(roundTripMillis(connection), roundTripMillis(connection));
        return new Survey(
                inOwn ? OWN_SCHEMA : Objects.toString(found.get("usual"), named.isEmpty() ? "public" : named.get(0)),
                inOwn ? List.of(OWN_SCHEMA) : named,
                pooled,
                (int) Math.min(roundTrip, LONGEST_ROUND_TRIP_MILLIS));
    }

    private static long roundTripMillis(Connection connection) throws SQLException {
        long start = System.nanoTime();
        var unused = connection.isValid(0);
        return Duration.ofNanos(System.nanoTime() - start).toMillis();
    }

    private static String script(String scope, List<String> settings, List<String> path) {
        List<String> all = new ArrayList<>(settings);
        if (!path.isEmpty()) {
            all.add("search_path = " + path.stream().map(Catalog::quote).collect(Collectors.joining(", ")));
        }
        return all.stream().map(setting -> "SET " + scope + " " + setting).collect(Collectors.joining("; "));
    }

    private static boolean holds(Handle handle, String condition, Object... values) {
        return handle.select("SELECT COALESCE(" + condition + ", FALSE)", values)
                .mapTo(Boolean.class)
                .one();
    }
}
