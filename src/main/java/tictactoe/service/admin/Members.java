package tictactoe.service.admin;

import java.time.Clock;
import java.util.List;
import tictactoe.game.Match;
import tictactoe.runtime.Meters;
import tictactoe.service.play.ChannelCache;
import tictactoe.service.store.MemberStore;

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
     * Erases a member, and gives the live matches that this ended. It reaches into many channels without their lanes,
     * which is safe because a write from a stale copy fails its version check.
     */
    public List<Match> forget(long member) {
        List<Match> ended = store.erase(member, clock.instant());
        ended.forEach(match -> cache.drop(match.channel()));
        ended.forEach(match -> match.game().ifPresent(meters::ended));
        return ended;
    }

    public boolean acceptsChallenges(long member) {
        return store.preferences(member).acceptsChallenges();
    }
}
