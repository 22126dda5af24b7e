package tictactoe.service.store;

import java.time.Instant;
import java.util.List;
import tictactoe.rules.Named;

/** What members did lately, for the limits on it. Any method may throw {@link StoreException}. */
public interface ActivityStore {
    enum Activity implements Named {
        STARTED("started"),
        REPOSTED("reposted"),
        PINGED("pinged"),
        /** Shared something, or asked for a practice puzzle. */
        EXTRA("extra");

        private final String id;

        Activity(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    void note(Activity activity, long guild, long member, Instant at);

    /** The times after {@code since}, newest first. */
    List<Instant> recent(Activity activity, long guild, long member, Instant since);

    void forgetBefore(Instant cutoff);
}
