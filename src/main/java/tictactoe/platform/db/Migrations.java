package tictactoe.platform.db;

import java.io.IOException;
import java.net.URL;
import java.sql.Connection;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Map;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.jdbi.v3.core.Handle;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Brings a database up to this release's format. */
final class Migrations {
    /** The number of the last migration. */
    static final int FORMAT = 24;

    private static final Logger LOG = LoggerFactory.getLogger(Migrations.class);

    private Migrations() {}

    static void apply(Dialect dialect) {
        int format = Inspection.requireUsable(dialect, false);
        // Flyway takes longer to load than all the rest of a start.
        if (format < FORMAT) {
            if (format > 0) {
                dialect.beforeUpgrade(format);
            }
            migrate(dialect, FORMAT);
        }
        LOG.info("The database is {} ({})", dialect.name(), format == 0 ? "new" : "existing");
    }

    static void migrate(Dialect dialect, int target) {
        Catalog.change(dialect, handle -> migrate(dialect, handle, target));
    }

    /** All within the handle's transaction, so that an upgrade that is cut off has changed nothing. */
    static void migrate(Dialect dialect, Handle handle, int target) {
        try {
            dialect.migrating(handle, () -> {
                int format = Catalog.format(handle);
                if (format > 0 && format > Catalog.recordedFormat(handle)) {
                    configure(dialect, handle, format)
                            .skipExecutingMigrations(true)
                            .load()
                            .migrate();
                }
                if (format < target) {
                    configure(dialect, handle, target).load().migrate();
                }
            });
        } catch (FlywayException e) {
            throw Failures.of("cannot upgrade the database " + dialect.name(), e);
        }
    }

    private static FluentConfiguration configure(Dialect dialect, Handle handle, int target) {
        return Flyway.configure(new WithoutCallbacks())
                .locations("tictactoe/db/migration")
                .dataSource(new Source(() -> keptInTransaction(handle.getConnection())))
                .target(Integer.toString(target))
                .group(true)
                // Flyway takes a provider's function or view for a sign that the schema is another program's.
                .baselineOnMigrate(true)
                .baselineVersion("0")
                .placeholders(Map.of(
                        "snowflake_key", dialect.snowflakeKey(), "month_of_ended_at", dialect.monthOf("ended_at")));
    }

    /** Left to itself, Flyway commits in steps, on two connections, and counts on settings that a pooler drops. */
    private static Connection keptInTransaction(Connection connection) {
        return Source.skipping(connection, "commit", "setAutoCommit", "close");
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
