package db.callback;

import java.sql.SQLException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.flywaydb.core.api.callback.BaseCallback;
import org.flywaydb.core.api.callback.Context;
import org.flywaydb.core.api.callback.Event;

/** Flyway runs whatever it finds in this package, as it would a host's own. */
public class HostsCallback extends BaseCallback {
    public static final Set<String> DATABASES = ConcurrentHashMap.newKeySet();

    @Override
    public boolean supports(Event event, Context context) {
        return event == Event.AFTER_MIGRATE;
    }

    @Override
    public void handle(Event event, Context context) {
        try {
            DATABASES.add(context.getConnection().getMetaData().getURL());
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
