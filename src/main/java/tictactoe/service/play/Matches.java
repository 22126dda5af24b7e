package tictactoe.service.play;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.Refusal.Because;
import tictactoe.game.Result;
import tictactoe.game.Stage;
import tictactoe.game.Timing;
import tictactoe.runtime.Lanes;
import tictactoe.runtime.Meters;
import tictactoe.service.admin.Settings;
import tictactoe.service.clock.Unseen;
import tictactoe.service.clock.Uptime;
import tictactoe.service.store.StoreException;

/** Applies transitions to matches and commits them. Every call belongs on the channel's {@linkplain Lanes lane}. */
public final class Matches {
    private static final int ATTEMPTS = 3;

    /**
     * The matches that a request would write, together.
     *
     * @param before what the match to show held, unless it is new
     * @param shown the match to show in answer; the first of those written, if any are
     */
    record Change(Optional<Stage> before, Match shown, List<Match> written) {
        static Change opening(Match match) {
            return new Change(Optional.empty(), match, List.of(match));
        }

        static Change from(Match before, Stage next) {
            Match after = before.with(next);
            return new Change(Optional.of(before.stage()), after, after.equals(before) ? List.of() : List.of(after));
        }
    }

    private final ChannelCache cache;
    private final Settings settings;
    private final Uptime uptime;
    private final Unseen unseen;
    private final Meters meters;

    public Matches(ChannelCache cache, Settings settings, Uptime uptime, Unseen unseen, Meters meters) {
        this.cache = cache;
        this.settings = settings;
        this.uptime = uptime;
        this.unseen = unseen;
        this.meters = meters;
    }

    public Unseen unseen() {
        return unseen;
    }

    public Optional<Match> find(long channel, long id) {
        return cache.find(channel, id);
    }

    /**
     * Notes the message that shows a match. Snowflakes rise with time, so the highest is the one that counts.
     *
     * @return false if a newer message has taken this one's place
     */
    public boolean attach(long channel, long id, long message) {
        Optional<Match> found = find(channel, id);
        found.filter(match -> message > match.message()).ifPresent(match -> cache.attach(match.shownIn(message)));
        return found.filter(match -> message < match.message()).isEmpty();
    }

    /** Ends a channel's matches with no result, and gives them. */
    public List<Match> cancelAll(long channel) {
        cache.drop(channel);
        return cache.liveIn(channel).stream()
                .flatMap(match -> cancel(match).stream())
                .toList();
    }

    public void cancelIfUnshown(long channel, long id) {
        find(channel, id).filter(match -> match.message() == Match.UNSHOWN).ifPresent(this::cancel);
    }

    Optional<Match> cancel(Match match) {
        return change(match.channel(), match.id(), (stage, timing) -> Result.of(stage.voided(timing.now())))
                .ifDone();
    }

    /** The channel's matches that are live and still have time on the clock. */
    List<Match> liveIn(long channel) {
        return cache.liveIn(channel).stream()
                .filter(match -> settled(match, timing(match)).isLive())
                .toList();
    }

    Optional<Match> liveIn(long channel, Predicate<Match> wanted) {
        return liveIn(channel).stream().filter(wanted).findFirst();
    }

    /** Applies the clock to a match, and then the transition. */
    public Result<Match> change(long channel, long id, BiFunction<Stage, Timing, Result<Stage>> transition) {
        return commit(
                channel,
                () -> load(channel, id).flatMap(match -> {
                    Timing timing = timing(match);
                    return transition.apply(settled(match, timing), timing).map(next -> Change.from(match, next));
                }));
    }

    Result<Match> changeGame(long channel, long id, BiFunction<Game, Timing, Result<Game>> transition) {
        return change(
                channel,
                id,
                (stage, timing) -> asGame(stage)
                        .flatMap(game -> transition.apply(game, timing))
                        .map(Stage.class::cast));
    }

    static Result<Game> asGame(Stage stage) {
        return stage instanceof Game game ? Result.of(game) : Result.refused(Because.UNKNOWN_BUTTON);
    }

    Result<Match> load(long channel, long id) {
        return find(channel, id).map(Result::of).orElse(Result.refused(Because.UNKNOWN_GAME));
    }

    /**
     * Works out a change and commits it. Another process may have written since the channel was cached, so a write
     * checks its version, and an answer that writes nothing is believed only when it comes from a fresh read.
     */
    Result<Match> commit(long channel, Supplier<Result<Change>> plan) {
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Result<Change> planned = plan.get();
            List<Match> written = planned.ifDone().map(Change::written).orElse(List.of());
            if (written.isEmpty() && attempt > 0) {
                return planned.map(Change::shown);
            }
            List<Match> saved = written.isEmpty() ? written : save(channel, written);
            if (!saved.isEmpty()) {
                meters.committed(
                        planned.ifDone().flatMap(Change::before), saved.get(0).stage());
                return Result.of(saved.get(0));
            }
            cache.drop(channel);
        }
        return Result.refused(Because.BUSY);
    }

    private List<Match> save(long channel, List<Match> written) {
        try {
            return cache.save(channel, written);
        } catch (StoreException failure) {
            // If only the answer to the commit was lost, the write stands and nobody paints it.
            written.forEach(unseen::doubt);
            throw failure;
        }
    }

    private Timing timing(Match match) {
        return settings.timing(match.venue().guild());
    }

    private Stage settled(Match match, Timing timing) {
        Instant reachableSince = uptime.reachableSince(match.venue().guild());
        Stage settled = match.stage().settled(timing, reachableSince);
        return settled.isLive()
                ? settled
                : unseen.reprieve(match, timing, reachableSince).orElse(settled);
    }
}
