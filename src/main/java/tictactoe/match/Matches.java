package tictactoe.match;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tictactoe.common.Request;
import tictactoe.common.Result;
import tictactoe.game.Commit;
import tictactoe.game.Game;
import tictactoe.game.GameRefusal;
import tictactoe.game.Match;
import tictactoe.game.Stage;
import tictactoe.game.Timing;
import tictactoe.platform.db.StoreException;
import tictactoe.platform.discord.BasicRefusal;
import tictactoe.platform.runtime.Caches;
import tictactoe.platform.runtime.Lanes;
import tictactoe.platform.runtime.Meters;
import tictactoe.platform.runtime.Threads;
import tictactoe.rules.Variant;

/**
 * Applies transitions to matches, commits them, and announces them. Calls belong on the channel's {@linkplain Lanes
 * lane}. One from elsewhere is still safe, since a write from a stale copy fails its version check.
 */
public final class Matches {
    private static final Logger LOG = LoggerFactory.getLogger(Matches.class);
    private static final int ATTEMPTS = 3;

    /**
     * What a request would write, together.
     *
     * @param shown the match to show in answer; the first of those written, if any are
     */
    public record Change(Match shown, List<Commit> commits) {
        public static Change opening(Match match) {
            return new Change(match, List.of(new Commit(Optional.empty(), match)));
        }

        /** Opens a match that plays on from another's game. */
        public static Change resuming(Game putAside, Match match) {
            return new Change(match, List.of(new Commit(Optional.of(putAside), match)));
        }

        public static Change from(Match before, Stage next) {
            Match after = before.with(next);
            return new Change(
                    after, after.equals(before) ? List.of() : List.of(new Commit(Optional.of(before.stage()), after)));
        }

        public Change and(Change other) {
            return new Change(
                    shown,
                    Stream.concat(commits.stream(), other.commits.stream()).toList());
        }
    }

    private final MatchStore store;
    private final ChannelCache cache;
    private final MatchClock clock;
    private final Lanes lanes;
    private final List<Consumer<Commit>> listeners = new CopyOnWriteArrayList<>();
    private final Set<Long> faultsLogged = Caches.recent(1000);

    public Matches(MatchStore store, MatchClock clock, Lanes lanes, Meters meters) {
        this.store = store;
        this.cache = new ChannelCache(store, meters);
        this.clock = clock;
        this.lanes = lanes;
        listen(new GameMeters(meters)::count);
    }

    /** Painting and the bot's turn start from here, and from no use case. */
    public void listen(Consumer<Commit> listener) {
        listeners.add(listener);
    }

    public Optional<Match> find(long channel, long id) {
        return cache.find(channel, id);
    }

    /** The match as the database has it. */
    public Optional<Match> refresh(long channel, long id) {
        return cache.refresh(channel, id);
    }

    /** The match as the database has it, if it is in any channel of the guild that asks. */
    public Optional<Match> onGuildOf(Request request, long id) {
        return store.find(id)
                .filter(match -> match.venue().guild() == request.guild())
                .flatMap(match -> refresh(match.channel(), id));
    }

    /** Whether a match has ended, or has only the sweep to wait for. */
    public boolean isOver(Match match) {
        return !match.isLive() || !current(match).isLive();
    }

    /** The board of the member's newest game on this guild. A challenge is not yet a game. */
    public Optional<Variant> lastBoardOf(Request request) {
        return store.lastBoardOf(request.guild(), request.member());
    }

    int heldBy(long guild, long member) {
        return store.heldBy(guild, member);
    }

    /** Stores a new match that no limit binds. Empty if its id is taken, or its players are no longer waiting for it. */
    public Optional<Match> open(Match match) {
        return commit(() -> Result.of(Change.opening(match))).ifDone();
    }

    /** Takes note of the newly stored message that shows a match. */
    void noteMessage(Match match, long message) {
        cache.noteMessage(match.channel(), match.id(), message);
    }

    /** Ends a match whose time has run out, or else corrects its deadline. */
    public Optional<Match> applyClock(long channel, long id) {
        return replace(channel, id, clock::applied);
    }

    /** Ends a channel's matches with no result, and gives them. */
    public List<Match> cancelAll(long channel) {
        cache.drop(channel);
        return cache.liveIn(channel).stream()
                .flatMap(match -> cancel(match).stream())
                .toList();
    }

    Optional<Match> cancel(Match match) {
        return change(match.channel(), match.id(), (stage, timing) -> Result.of(stage.voided(timing.now())))
                .ifDone();
    }

    /** Ends a match that the bot's own code broke down on. To try again would only repeat the fault. */
    void fail(long channel, long id, Throwable fault) {
        if (faultsLogged.add(id)) {
            LOG.error("Game {} in channel {} met a fault in the bot", id, channel, fault);
        }
        replace(channel, id, match -> match.stage().failed(clock.timing(match).now()));
    }

    /** Runs work on a match that nobody waits for, and that the sweep would start again and again if it threw. */
    public void callingOffOnFault(long channel, long id, Runnable work) {
        try {
            work.run();
        } catch (StoreException outage) {
            throw outage;
        } catch (RuntimeException fault) {
            fail(channel, id, fault);
        }
    }

    /** For a commit that a store has made by itself. */
    public void announce(Commit commit) {
        cache.drop(commit.after().channel());
        tellListeners(commit);
    }

    /** A match's stage with its clock applied. */
    public Stage current(Match match) {
        return clock.appliedIfDue(match);
    }

    /** The channel's live matches, once those whose time has run out are ended. */
    List<Match> liveIn(long channel) {
        return cache.liveIn(channel).stream().filter(this::holdsItsSeats).toList();
    }

    /** Like {@link #liveIn(long)}, but as the database has them. */
    List<Match> freshlyLiveIn(long channel) {
        cache.drop(channel);
        return liveIn(channel);
    }

    /** One such match. It stands in a member's way, so it is believed only after a fresh read. */
    public Optional<Match> liveIn(long channel, Predicate<Match> wanted) {
        return cache.liveIn(channel).stream()
                .filter(wanted)
                .flatMap(match -> refresh(channel, match.id()).stream())
                .filter(match -> wanted.test(match) && holdsItsSeats(match))
                .findFirst();
    }

    /** Applies the clock to a match, and then the transition. */
    public Result<Match> change(long channel, long id, BiFunction<Stage, Timing, Result<Stage>> transition) {
        return commitOn(
                channel,
                id,
                match -> transition.apply(current(match), clock.timing(match)).map(next -> Change.from(match, next)));
    }

    public Result<Match> changeGame(long channel, long id, BiFunction<Game, Timing, Result<Game>> transition) {
        return change(
                channel,
                id,
                (stage, timing) -> asGame(stage)
                        .flatMap(game -> transition.apply(game, timing))
                        .map(Stage.class::cast));
    }

    public static Result<Game> asGame(Stage stage) {
        return stage instanceof Game game ? Result.of(game) : Result.refused(BasicRefusal.UNKNOWN_BUTTON);
    }

    /** Another process may have written since the match was cached, so a plan that writes nothing is checked afresh. */
    public Result<Match> commitOn(long channel, long id, Function<Match, Result<Change>> plan) {
        Function<Optional<Match>, Result<Change>> planFor =
                found -> found.map(plan).orElse(Result.refused(GameRefusal.UNKNOWN_GAME));
        return commit(() -> {
            Optional<Match> cached = find(channel, id);
            Result<Change> planned = planFor.apply(cached);
            if (planned.ifDone().filter(change -> !change.commits().isEmpty()).isPresent()) {
                return planned;
            }
            Optional<Match> fresh = refresh(channel, id);
            return fresh.equals(cached) ? planned : planFor.apply(fresh);
        });
    }

    /** Works out a change and commits it, and does both again if another write came first. */
    public Result<Match> commit(Supplier<Result<Change>> plan) {
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Result<Change> planned = plan.get();
            List<Commit> wanted = planned.ifDone().map(Change::commits).orElse(List.of());
            if (wanted.isEmpty()) {
                return planned.map(Change::shown);
            }
            List<Match> saved = cache.save(wanted.stream().map(Commit::after).toList());
            for (int i = 0; i < saved.size(); i++) {
                tellListeners(new Commit(wanted.get(i).before(), saved.get(i)));
            }
            if (!saved.isEmpty()) {
                return Result.of(saved.get(0));
            }
        }
        return Result.refused(BasicRefusal.BUSY);
    }

    /** A cut that is noticed later can give time back, so a seat is free only once its game's end is stored. */
    private boolean holdsItsSeats(Match match) {
        return !isOver(match)
                || applyClock(match.channel(), match.id()).filter(Match::isLive).isPresent();
    }

    private Optional<Match> replace(long channel, long id, Function<Match, Stage> next) {
        return commitOn(channel, id, match -> Result.of(Change.from(match, next.apply(match))))
                .ifDone();
    }

    /** They run on the lane after the task in hand, which lets a click show its own change first. */
    private void tellListeners(Commit commit) {
        lanes.run(
                commit.after().channel(),
                () -> listeners.forEach(listener -> Threads.runLogged(() -> listener.accept(commit))));
    }
}
