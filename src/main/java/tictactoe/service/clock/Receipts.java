package tictactoe.service.clock;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import tictactoe.game.Match;
import tictactoe.service.store.PaintStore;
import tictactoe.service.store.PaintStore.Backlog;
import tictactoe.service.store.PaintStore.Receipt;
import tictactoe.service.store.PaintStore.Showing;

/**
 * What came of paints, written in batches so that a move costs one write and not two. A crash loses the last batch,
 * which means a repeated paint and a fresh clock. Nothing is committed while the database is down, which bounds this.
 */
public final class Receipts {
    private final PaintStore store;
    private final Map<Long, Receipt> receipts = new ConcurrentHashMap<>();
    private final Map<Long, Showing> showings = new ConcurrentHashMap<>();

    public Receipts(PaintStore store) {
        this.store = store;
    }

    /** With no backlog, this version needs no more paint. */
    public void note(Match match, Optional<Backlog> backlog) {
        receipts.merge(
                match.id(),
                new Receipt(match.id(), match.version(), match.message(), backlog),
                (old, next) -> next.version() < old.version() ? old : next);
    }

    public void noteShown(long id, int turn, Instant at) {
        showings.merge(id, new Showing(id, turn, at), (old, next) -> next.turn() > old.turn() ? next : old);
    }

    public Optional<Backlog> backlog(Match match) {
        Receipt pending = receipts.get(match.id());
        return pending != null && pending.version() == match.version() && pending.message() == match.message()
                ? pending.backlog()
                : store.backlog(match.id());
    }

    public Optional<Instant> shownAt(long id, int turn) {
        // Read first, since a flush may move it to the store at any moment.
        Optional<Instant> pending = Optional.ofNullable(showings.get(id))
                .filter(showing -> showing.turn() == turn)
                .map(Showing::at);
        return store.shownAt(id, turn).or(() -> pending);
    }

    public synchronized void flush() {
        List<Receipt> someReceipts = List.copyOf(receipts.values());
        List<Showing> someShowings = List.copyOf(showings.values());
        if (!someReceipts.isEmpty() || !someShowings.isEmpty()) {
            store.save(someReceipts, someShowings);
            someReceipts.forEach(receipt -> receipts.remove(receipt.id(), receipt));
            someShowings.forEach(showing -> showings.remove(showing.id(), showing));
        }
    }
}
