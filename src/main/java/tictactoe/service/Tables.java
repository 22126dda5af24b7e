package tictactoe.service;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import tictactoe.game.Game;
import tictactoe.game.Refusal.Because;
import tictactoe.game.Result;
import tictactoe.game.Stage;
import tictactoe.game.Table;
import tictactoe.game.Timing;

/** Applies transitions to tables and commits them. Every call belongs on the channel's {@linkplain Lanes lane}. */
public final class Tables {
    private static final int ATTEMPTS = 3;

    /**
     * The tables that a request would write, together.
     *
     * @param before what the table to show held, unless it is new
     * @param shown the table to show in answer; the first of those written, if any are
     */
    record Change(Optional<Stage> before, Table shown, List<Table> written) {
        static Change opening(Table table) {
            return new Change(Optional.empty(), table, List.of(table));
        }

        static Change from(Table before, Stage next) {
            Table after = before.with(next);
            return new Change(Optional.of(before.stage()), after, after.equals(before) ? List.of() : List.of(after));
        }
    }

    private final ChannelCache cache;
    private final Settings settings;
    private final Uptime uptime;
    private final Unseen unseen;
    private final Meters meters;

    public Tables(ChannelCache cache, Settings settings, Uptime uptime, Unseen unseen, Meters meters) {
        this.cache = cache;
        this.settings = settings;
        this.uptime = uptime;
        this.unseen = unseen;
        this.meters = meters;
    }

    public Unseen unseen() {
        return unseen;
    }

    public Optional<Table> find(long channel, long id) {
        return cache.find(channel, id);
    }

    /**
     * Notes the message that shows a table. Snowflakes rise with time, so the highest is the one that counts.
     *
     * @return false if a newer message has taken this one's place
     */
    public boolean attach(long channel, long id, long message) {
        Optional<Table> found = find(channel, id);
        found.filter(table -> message > table.message()).ifPresent(table -> cache.attach(table.shownIn(message)));
        return found.filter(table -> message < table.message()).isEmpty();
    }

    /** Ends a channel's tables with no result, and gives them. */
    public List<Table> cancelAll(long channel) {
        cache.drop(channel);
        return cache.liveIn(channel).stream()
                .flatMap(table -> cancel(table).stream())
                .toList();
    }

    public void cancelIfUnshown(long channel, long id) {
        find(channel, id).filter(table -> table.message() == Table.UNSHOWN).ifPresent(this::cancel);
    }

    Optional<Table> cancel(Table table) {
        return change(table.channel(), table.id(), (stage, timing) -> Result.of(stage.voided(timing.now())))
                .ifDone();
    }

    /** The channel's tables that are live and still have time on the clock. */
    List<Table> liveIn(long channel) {
        return cache.liveIn(channel).stream()
                .filter(table -> settled(table, timing(table)).isLive())
                .toList();
    }

    Optional<Table> liveIn(long channel, Predicate<Table> wanted) {
        return liveIn(channel).stream().filter(wanted).findFirst();
    }

    /** Applies the clock to a table, and then the transition. */
    Result<Table> change(long channel, long id, BiFunction<Stage, Timing, Result<Stage>> transition) {
        return commit(
                channel,
                () -> load(channel, id).flatMap(table -> {
                    Timing timing = timing(table);
                    return transition.apply(settled(table, timing), timing).map(next -> Change.from(table, next));
                }));
    }

    Result<Table> changeGame(long channel, long id, BiFunction<Game, Timing, Result<Game>> transition) {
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

    Result<Table> load(long channel, long id) {
        return find(channel, id).map(Result::of).orElse(Result.refused(Because.UNKNOWN_GAME));
    }

    /**
     * Works out a change and commits it. Another process may have written since the channel was cached, so a write
     * checks its version, and an answer that writes nothing is believed only when it comes from a fresh read.
     */
    Result<Table> commit(long channel, Supplier<Result<Change>> plan) {
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Result<Change> planned = plan.get();
            List<Table> written = planned.ifDone().map(Change::written).orElse(List.of());
            if (written.isEmpty() && attempt > 0) {
                return planned.map(Change::shown);
            }
            List<Table> saved = written.isEmpty() ? written : save(channel, written);
            if (!saved.isEmpty()) {
                meters.committed(
                        planned.ifDone().flatMap(Change::before), saved.get(0).stage());
                return Result.of(saved.get(0));
            }
            cache.drop(channel);
        }
        return Result.refused(Because.BUSY);
    }

    private List<Table> save(long channel, List<Table> written) {
        try {
            return cache.save(channel, written);
        } catch (StoreException failure) {
            // If only the answer to the commit was lost, the write stands and nobody paints it.
            written.forEach(unseen::doubt);
            throw failure;
        }
    }

    private Timing timing(Table table) {
        return settings.timing(table.venue().server());
    }

    private Stage settled(Table table, Timing timing) {
        Instant reachableSince = uptime.reachableSince(table.venue().server());
        Stage settled = table.stage().settled(timing, reachableSince);
        return settled.isLive()
                ? settled
                : unseen.reprieve(table, timing, reachableSince).orElse(settled);
    }
}
