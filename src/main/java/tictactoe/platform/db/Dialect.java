package tictactoe.platform.db;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.util.Optional;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.StatementBuilderFactory;

/** What differs between the two kinds of database. The SQL does not. */
sealed interface Dialect permits Sqlite, Postgres {
    /** Spent once waiting for a connection and once for a lock: a second in all. */
    int WAIT_MILLIS = 500;

    static Dialect of(String url) {
        return of(url, false);
    }

    static Dialect of(String url, boolean shared) {
        return url.startsWith("jdbc:postgresql:") ? new Postgres(new PostgresAddress(url), shared) : new Sqlite(url);
    }

    static HikariConfig pool(DataSource source, String name, int size, int waitMillis) {
        HikariConfig config = new HikariConfig();
        config.setDataSource(source);
        config.setPoolName(name);
        config.setMaximumPoolSize(size);
        config.setConnectionTimeout(waitMillis);
        config.setValidationTimeout(waitMillis / 2);
        return config;
    }

    /** A name for messages, with no password in it. */
    String name();

    /** Whether there is nothing to connect to yet. */
    default boolean isMissing() {
        return false;
    }

    /** Makes sure that a bot may use the database, and gives what lets it go again. */
    Runnable claim();

    /** As {@link #claim}, for a command that no bot may run beside. */
    Runnable claimAlone();

    /** Whether anybody has claimed it. */
    boolean isInUse();

    /** The type of a primary key that holds a Discord id. */
    String snowflakeKey();

    /** The month in UTC of a column of epoch milliseconds, as a number like 202702. */
    String monthOf(String column);

    /** Whether a statement can still run after the bot has given up waiting for it. */
    boolean isRemote();

    /** Whether round trips are so slow that a click has time for none to spare. */
    default boolean isDistant() {
        return false;
    }

    /** Connections for {@link Catalog#visit}. To open one creates and changes nothing. */
    DataSource direct();

    /** Sets up a transaction on a {@link #direct} connection. */
    default void enter(Handle handle) {}

    /** Called before migrations change a database that holds this format. */
    default void beforeUpgrade(int format) {}

    /** Runs migrations, within the handle's transaction, while no other process does. */
    default void migrating(Handle handle, Runnable migrations) {
        migrations.run();
    }

    /** What each write must begin with, where a connection keeps no settings. */
    default Optional<String> beforeWrites() {
        return Optional.empty();
    }

    /** As {@link #beforeWrites}. It costs a read two more round trips. */
    default Optional<String> beforeReads() {
        return Optional.empty();
    }

    StatementBuilderFactory statements();

    HikariDataSource writers();

    HikariDataSource readers();
}
