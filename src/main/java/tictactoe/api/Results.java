package tictactoe.api;

import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jdbi.v3.core.Handle;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tictactoe.game.Ending;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.match.CommitPart;
import tictactoe.match.MatchRows;
import tictactoe.match.MatchStore;
import tictactoe.platform.clock.Uptime;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.Due;
import tictactoe.platform.db.Row;
import tictactoe.platform.discord.Backoff;
import tictactoe.platform.runtime.Threads;

/**
 * Tells the listeners of each counted game. The game's row says that it is due until all have had it, so a crash
 * repeats a call and loses none. Calls come one at a time, but one that is slow is not waited for.
 */
final class Results implements CommitPart, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Results.class);
    private static final Duration SLOW = Duration.ofSeconds(5);
    private static final int MOST_SLOW_CALLS = 8;
    private static final int BATCH = 200;
    private static final Backoff AFTER_THROW = new Backoff(Duration.ofSeconds(1), 1, Duration.ofHours(1));
    private static final Duration GIVE_UP = Duration.ofDays(1);

    /** How far a result has got. */
    private record Delivery(Optional<Instant> failingSince, Set<String> heardBy) {}

    private final MatchStore store;
    private final Uptime uptime;
    private final Database database;
    private final Listeners listeners;
    private final ExecutorService threads = Executors.newCachedThreadPool(Threads.named("result"));
    private final Map<Long, CompletableFuture<Delivery>> calls = new LinkedHashMap<>();
    private volatile boolean closed;

    Results(Database database, MatchStore store, Uptime uptime, Listeners listeners) {
        this.store = store;
        this.uptime = uptime;
        this.database = database;
        this.listeners = listeners;
    }

    @Override
    public boolean concerns(Match match) {
        return match.game().flatMap(Game::ending).filter(Ending::counts).isPresent();
    }

    @Override
    public Optional<Match> onCommit(Handle handle, Match match, Instant now) {
        handle.execute("UPDATE games SET result_due = ? WHERE id = ?", now.toEpochMilli(), match.id());
        return Optional.of(match);
    }

    /** One round, over the shards that are connected, since a listener is likely to want Discord. */
    synchronized void announce() {
        Set<Integer> shards = uptime.shardsUp();
        if (closed || shards.isEmpty() || !uptime.isDatabaseUp()) {
            return;
        }
        noteEnded();
        Due.Query query = new Due.Query(database.now(), uptime.shardCount(), shards, Due.FIRST, BATCH);
        for (Due due : database.read(handle -> MatchRows.DUE.find(handle, "result_due", "damaged IS NULL", query))) {
            if (!closed && calls.size() < MOST_SLOW_CALLS && !calls.containsKey(due.id())) {
                store.find(due.id()).ifPresent(this::call);
            }
        }
    }

    @Override
    public void close() {
        closed = true;
        Threads.drain(List.of(threads), Duration.ofSeconds(1));
    }

    private void call(Match match) {
        database.awaitDurable();
        Delivery before = deliveryOf(match.id());
        GameResult result = StoredResult.of(match);
        CompletableFuture<Delivery> call = CompletableFuture.supplyAsync(
                () -> new Delivery(before.failingSince(), listeners.tell(result, before.heardBy())), threads);
        calls.put(match.id(), call);
        try {
            call.get(SLOW.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            LOG.warn("A result listener has been busy with game {} for {} s", match.id(), SLOW.toSeconds());
        } catch (ExecutionException e) {
            throw new IllegalStateException(e);
        } catch (InterruptedException e) {
            // The call is still open, so the rest of the round must not start beside it.
            closed = true;
            Thread.currentThread().interrupt();
        }
        // A call that was cut short by the stop is still owed.
        if (!threads.isShutdown()) {
            noteEnded();
        }
    }

    private void noteEnded() {
        Map.copyOf(calls).forEach((id, call) -> {
            if (call.isDone()) {
                note(id, call.join());
                calls.remove(id);
            }
        });
    }

    private void note(long id, Delivery delivery) {
        Instant now = database.now();
        Instant since = delivery.failingSince().filter(now::isAfter).orElse(now);
        Duration failing = Duration.between(since, now);
        if (listeners.areAllIn(delivery.heardBy())) {
            settle(id);
        } else if (failing.compareTo(GIVE_UP) >= 0) {
            LOG.error("A result listener has failed on game {} for a day, and is not called for it again", id);
            settle(id);
        } else {
            database.writeOnce(handle -> handle.execute(
                    "UPDATE games SET result_due = ?, result_failing_since = ?, result_heard_by = ? WHERE id = ?",
                    now.plus(AFTER_THROW.pause(failing, Duration.ZERO)).toEpochMilli(),
                    since.toEpochMilli(),
                    String.join(" ", delivery.heardBy()),
                    id));
        }
    }

    private void settle(long id) {
        database.writeOnce(handle -> handle.execute(
                "UPDATE games SET result_due = NULL, result_failing_since = NULL, result_heard_by = NULL WHERE id = ?",
                id));
    }

    private Delivery deliveryOf(long id) {
        return database.read(handle -> handle.select(
                        "SELECT result_failing_since, COALESCE(result_heard_by, '') AS heard_by FROM games WHERE id = ?",
                        id)
                .map((columns, context) -> new Delivery(
                        new Row(columns).optionalTime("result_failing_since"),
                        Set.copyOf(List.of(columns.getString("heard_by").split(" ", -1)))))
                .one());
    }
}
