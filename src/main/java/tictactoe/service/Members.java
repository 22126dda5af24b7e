package tictactoe.service;

import java.time.Clock;
import java.util.List;
import tictactoe.game.Table;

/** What members decide about themselves. Nothing here is cached, since any process may change it. */
public final class Members {
    private final MemberStore store;
    private final ChannelCache cache;
    private final Meters meters;
    private final Clock clock;

    public Members(MemberStore store, ChannelCache cache, Meters meters, Clock clock) {
        this.store = store;
        this.cache = cache;
        this.meters = meters;
        this.clock = clock;
    }

    public String language(long member) {
        return store.preferences(member).language();
    }

    public void setLanguage(long member, String code) {
        store.setLanguage(member, code);
    }

    public void setAcceptsChallenges(long member, boolean accepts) {
        store.setAcceptsChallenges(member, accepts);
    }

    /**
     * Erases a member, and gives the live tables that this ended. It reaches into many channels without their lanes,
     * which is safe because a write from a stale copy fails its version check.
     */
    public List<Table> forget(long member) {
        List<Table> ended = store.erase(member, clock.instant());
        ended.forEach(table -> cache.drop(table.channel()));
        ended.forEach(table -> table.game().ifPresent(meters::ended));
        return ended;
    }

    boolean acceptsChallenges(long member) {
        return store.preferences(member).acceptsChallenges();
    }
}
