package tictactoe.api;

import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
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
import tictactoe.platform.runtime.Threads;

/**
 * Tells a listener of each counted game. The game's row says that it is due until the call has ended, so a crash
 * repeats a call and loses none. Calls come one at a time, but one that is slow is not waited for.
 */
final class Results implements CommitPart, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Results.class);
    private static final Duration SLOW = Duration.ofSeconds(5);
    private static final int MOST_SLOW_CALLS = 8;
    private static final int BATCH = 200;

    private final MatchStore store;
    private final Uptime uptime;
    private final Database database;
    private final Consumer<Match> listener;
    private final ExecutorService threads = Executors.newCachedThreadPool(Threads.named("result"));
    private final Map<Long, Future<?>> calls = new LinkedHashMap<>();
    private volatile boolean closed;

    Results(Database database, MatchStore store, Uptime uptime, Consumer<Match> listener) {
        this.store = store;
        this.uptime = uptime;
        this.database = database;
        this.listener = listener;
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
        Future<?> call = threads.submit(() -> listener.accept(match));
        calls.put(match.id(), call);
        try {
            call.get(SLOW.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            LOG.warn("A result listener has been busy with game {} for {} s", match.id(), SLOW.toSeconds());
        } catch (ExecutionException e) {
            LOG.error("A result listener failed on game {}", match.id(), e.getCause());
        } catch (InterruptedException e) {
            // The call is still open, so the rest of the round must not start beside it.
            closed = true;
            Thread.currentThread().interrupt();
        }
        // A call that was cut short by the stop is still owed.
        if (call.isDone() && !threads.isShutdown()) {
            noteHeard(match.id());
        }
    }

    private void noteEnded() {
        calls.entrySet().stream()
                .filter(call -> call.getValue().isDone())
                .map(Map.Entry::getKey)
                .toList()
                .forEach(this::noteHeard);
    }

    private void noteHeard(long id) {
        database.writeOnce(handle -> handle.execute("UPDATE games SET result_due = NULL WHERE id = ?", id));
        calls.remove(id);
    }
}
