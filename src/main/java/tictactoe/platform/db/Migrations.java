package tictactoe.platform.db;

import java.io.IOException;
import java.net.URL;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Map;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationInfoService;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Brings a database up to this release's format. */
final class Migrations {
    /** The number of the last migration. */
    static final int FORMAT = 16;

    private static final Logger LOG = LoggerFactory.getLogger(Migrations.class);

    private Migrations() {}

    static void apply(Dialect dialect) {
        // Flyway takes longer to load than all the rest of a start.
        boolean isNew = !isCurrent(dialect) && migrate(dialect);
        LOG.info("The database is {} ({})", dialect.name(), isNew ? "new" : "existing");
    }

    private static boolean isCurrent(Dialect dialect) {
        try (Connection connection = dialect.forMigrations().getConnection();
                ResultSet history = connection
                        .getMetaData()
                        .getTables(null, connection.getSchema(), "flyway_schema_history", null);
                Statement statement = connection.createStatement()) {
            if (!history.next()) {
                return false;
            }
            ResultSet last = statement.executeQuery(
                    "SELECT version FROM flyway_schema_history WHERE success ORDER BY installed_rank DESC LIMIT 1");
            return last.next() && Integer.toString(FORMAT).equals(last.getString(1));
        } catch (SQLException e) {
            throw Failures.of("cannot open the database " + dialect.name(), e);
        }
    }

    /** Gives whether the database was empty. */
    private static boolean migrate(Dialect dialect) {
        Flyway flyway = configure(dialect).load();
        MigrationInfoService info = flyway.info();
        MigrationInfo current = info.current();
        if (current != null && !current.getState().isResolved()) {
            throw StoreException.misconfigured(
                    "the database " + dialect.name() + " was written by a newer release (format " + current.getVersion()
                            + "); run that release, or restore a backup from before the upgrade");
        }
        if (info.pending().length > 0) {
            if (current != null) {
                dialect.beforeUpgrade(current.getVersion().toString());
            }
            flyway.migrate();
        }
        return current == null;
    }

    static FluentConfiguration configure(Dialect dialect) {
        return Flyway.configure(new WithoutCallbacks())
                .locations("tictactoe/db/migration")
                .dataSource(dialect.forMigrations())
                .placeholders(Map.of(
                        "snowflake_key", dialect.snowflakeKey(), "month_of_ended_at", dialect.monthOf("ended_at")));
    }

    /** Flyway runs every class in db/callback, and any there is a host's. */
    private static final class WithoutCallbacks extends ClassLoader {
        WithoutCallbacks() {
            super(Migrations.class.getClassLoader());
        }

        @Override
        public Enumeration<URL> getResources(String name) throws IOException {
            return name.startsWith("db/callback") ? Collections.emptyEnumeration() : super.getResources(name);
        }
    }
}
