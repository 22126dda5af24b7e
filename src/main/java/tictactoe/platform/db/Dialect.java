package tictactoe.platform.db;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import javax.sql.DataSource;
import org.jdbi.v3.core.statement.StatementBuilderFactory;

/** What differs between the two kinds of database. The SQL does not. */
sealed interface Dialect permits Sqlite, Postgres {
    /** Spent once waiting for a connection and once for a lock: a second in all. */
    int WAIT_MILLIS = 500;

    static Dialect of(String url) {
        return of(url, false);
    }

    static Dialect of(String url, boolean shared) {
        return url.startsWith("jdbc:postgresql:") ? new Postgres(url, shared) : new Sqlite(url);
    }

    static HikariDataSource pool(DataSource source, String name, int size) {
        HikariConfig config = new HikariConfig();
        config.setDataSource(source);
        config.setPoolName(name);
        config.setMaximumPoolSize(size);
        config.setConnectionTimeout(WAIT_MILLIS);
        config.setValidationTimeout(WAIT_MILLIS / 2);
        return new HikariDataSource(config);
    }

    /** A name for messages, with no password in it. */
    String name();

    /** Makes sure that this process may use the database, and gives what lets it go again. */
    Runnable claim();

    /** The type of a primary key that holds a Discord id. */
    String snowflakeKey();

    /** The month in UTC of a column of epoch milliseconds, as a number like 202702. */
    String monthOf(String column);

    /** Whether a statement can still run after the bot has given up waiting for it. */
    boolean isRemote();

    /** Puts on the disk whatever has been committed, where a commit does not wait for that itself. */
    default void sync() throws IOException {}

    DataSource forMigrations();

    /** Called before migrations change a database that holds this version. */
    void beforeUpgrade(String version);

    StatementBuilderFactory statements();

    HikariDataSource writers();

    HikariDataSource readers();
}
