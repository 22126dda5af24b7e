package tictactoe.policy;

import java.time.Clock;
import java.util.function.Consumer;
import tictactoe.game.Commit;

/** What members decide about themselves. Nothing here is cached, since any process may change it. */
public final class Members {
    private final MemberStore store;
    private final Consumer<Commit> announce;
    private final Clock clock;

    public Members(MemberStore store, Consumer<Commit> announce, Clock clock) {
        this.store = store;
        this.announce = announce;
        this.clock = clock;
    }

    String language(long member) {
        return store.preferences(member).language();
    }

    public void setLanguage(long member, String code) {
        store.setLanguage(member, code);
    }

    public void setAcceptsChallenges(long member, boolean accepts) {
        store.setAcceptsChallenges(member, accepts);
    }

    public void setWantsReminders(long member, boolean wants) {
        store.setWantsReminders(member, wants);
    }

    public boolean wantsReminders(long member) {
        return store.preferences(member).wantsReminders();
    }

    /** Erases a member, which ends their live matches. */
    public void forget(long member) {
        store.erase(member, clock.instant()).forEach(announce);
    }

    public boolean acceptsChallenges(long member) {
        return store.preferences(member).acceptsChallenges();
    }
}
