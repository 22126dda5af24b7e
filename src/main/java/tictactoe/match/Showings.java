package tictactoe.match;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import tictactoe.match.ShowingStore.Showing;

/**
 * When each turn first showed, written in batches so that a move costs one write. A crash loses the last batch, which
 * means a fresh clock. Nothing is committed while the database is down, which bounds this.
 */
public final class Showings {
    private final ShowingStore store;
    private final Map<Long, Showing> unsaved = new ConcurrentHashMap<>();

    public Showings(ShowingStore store) {
        this.store = store;
    }

    public void note(long id, int turn, Instant at) {
        unsaved.merge(id, new Showing(id, turn, at), (old, next) -> next.turn() > old.turn() ? next : old);
    }

    public Optional<Instant> shownAt(long id, int turn) {
        // Read first, since a flush may move it to the store at any moment.
        Optional<Instant> pending = Optional.ofNullable(unsaved.get(id))
                .filter(showing -> showing.turn() == turn)
                .map(Showing::at);
        return store.shownAt(id, turn).or(() -> pending);
    }

    public synchronized void flush() {
        List<Showing> some = List.copyOf(unsaved.values());
        if (!some.isEmpty()) {
            store.save(some);
            some.forEach(showing -> unsaved.remove(showing.id(), showing));
        }
    }
}
