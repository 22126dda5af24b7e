package tictactoe.platform.db;

import com.zaxxer.hikari.HikariDataSource;
import java.util.Objects;
import java.util.regex.Pattern;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.statement.DefaultStatementBuilder;
import org.jdbi.v3.core.statement.StatementBuilderFactory;
import org.jspecify.annotations.Nullable;
import org.postgresql.ds.PGSimpleDataSource;

/** A PostgreSQL database, which any number of processes can share. */
final class Postgres implements Dialect {
    /** Not the likely name of a user, whose default schema it would become. */
    private static final String OWN_SCHEMA = "tictactoe_games";

    private static final int SOCKET_SECONDS = 2;
    private static final int LOGIN_SECONDS = 10;
    private static final String HOST = "([\\w.-]+|\\[[\\p{XDigit}:.]+])(:\\d+)?";
    private static final Pattern SHAPE =
            Pattern.compile("jdbc:postgresql://%1$s(,%1$s)*/[^/?&;=@]*(\\?.*)?".formatted(HOST));
    private static final Pattern STRAY_PASSWORD = Pattern.compile("(?i)\\?.*[^&a-z]password=");
    private static final String ADVICE =
            "database-url must look like jdbc:postgresql://HOST:PORT/NAME?user=USER&password=PASSWORD";

    private final String url;
    private final boolean shared;
    private @Nullable Boolean inOwnSchema;

    Postgres(String url, boolean shared) {
        // The driver and the server quote a host, name or user that is wrong, and with it a misplaced password.
        if (!SHAPE.matcher(url).matches() || STRAY_PASSWORD.matcher(url).find()) {
            throw StoreException.misconfigured(ADVICE);
        }
        this.url = url;
        this.shared = shared;
    }

    @Override
    public String name() {
        return url.replaceFirst("\\?.*", "");
    }

    @Override
    public Runnable claim() {
        return () -> {};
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

    /** A migration may take any time, but a server that does not answer must not hang the start. */
    @Override
    public DataSource forMigrations() {
        PGSimpleDataSource source = source();
        source.setLoginTimeout(LOGIN_SECONDS);
        return source;
    }

    /** Nothing is copied: each migration is a transaction, and a dump is the host's to make. */
    @Override
    public void beforeUpgrade(String version) {}

    @Override
    public HikariDataSource writers() {
        return Dialect.pool(impatient(), "writer", 8);
    }

    @Override
    public HikariDataSource readers() {
        return Dialect.pool(impatient(), "reader", 4);
    }

    @Override
    public String toString() {
        return name();
    }

    /** A click has three seconds, so no statement may hang. */
    private DataSource impatient() {
        PGSimpleDataSource source = source();
        source.setSocketTimeout(SOCKET_SECONDS);
        source.setOptions(Objects.requireNonNullElse(source.getOptions(), "") + " -c lock_timeout=" + WAIT_MILLIS
                + " -c statement_timeout=" + 3 * WAIT_MILLIS + " -c idle_in_transaction_session_timeout=10s");
        return source;
    }

    private PGSimpleDataSource source() {
        if (inOwnSchema == null) {
            inOwnSchema = findOwnSchema();
        }
        PGSimpleDataSource source = asAddressed();
        if (inOwnSchema) {
            source.setCurrentSchema(OWN_SCHEMA);
        }
        return source;
    }

    /** The tables stay where they are. In a shared database new ones get a schema, where no name or history can clash. */
    private boolean findOwnSchema() {
        PGSimpleDataSource source = asAddressed();
        source.setLoginTimeout(LOGIN_SECONDS);
        try (Handle handle = Jdbi.open(source)) {
            if (holds(handle, "to_regclass('heartbeat') IS NOT NULL AND to_regclass('member_levels') IS NOT NULL")
                    || (!shared && source.getCurrentSchema() != null)) {
                return false;
            }
            boolean exists = holds(handle, "to_regnamespace('" + OWN_SCHEMA + "') IS NOT NULL");
            if (shared && !exists) {
                handle.useTransaction(locked -> {
                    // Two processes may start at once.
                    locked.execute("SELECT pg_advisory_xact_lock(hashtext(?))", OWN_SCHEMA);
                    locked.execute("CREATE SCHEMA IF NOT EXISTS " + OWN_SCHEMA);
                });
            }
            return shared || exists;
        } catch (JdbiException e) {
            throw Failures.of("cannot open the database " + name(), e);
        }
    }

    private static boolean holds(Handle handle, String condition) {
        return handle.select("SELECT " + condition).mapTo(Boolean.class).one();
    }

    private PGSimpleDataSource asAddressed() {
        PGSimpleDataSource source = new PGSimpleDataSource();
        try {
            source.setUrl(url);
        } catch (IllegalArgumentException quotesThePassword) {
            throw StoreException.misconfigured(ADVICE);
        }
        source.setApplicationName("tictactoe-bot");
        return source;
    }

    @Override
    public StatementBuilderFactory statements() {
        return DefaultStatementBuilder.FACTORY;
    }
}
