package tictactoe.storage.db;

import java.util.Map;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationInfoService;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import tictactoe.service.store.StoreException;

/** Brings a database up to this release's format. */
final class Migrations {
    private Migrations() {}

    static void apply(Dialect dialect) {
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
    }

    static FluentConfiguration configure(Dialect dialect) {
        return Flyway.configure()
                .dataSource(dialect.forMigrations())
                .placeholders(Map.of(
                        "snowflake_key", dialect.snowflakeKey(), "month_of_ended_at", dialect.monthOf("ended_at")));
    }
}
