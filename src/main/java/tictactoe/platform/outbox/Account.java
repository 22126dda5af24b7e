package tictactoe.platform.outbox;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import tictactoe.platform.discord.Backoff;
import tictactoe.platform.outbox.OutboxStore.Backlog;
import tictactoe.platform.outbox.OutboxStore.Receipt;
import tictactoe.platform.runtime.Clocks;

/**
 * When each message is to be painted next. Receipts are written in batches, so that a move costs one write and not two.
 * A crash loses the last batch, which means a repeated paint. There is at most one for each row.
 */
final class Account {
    private final OutboxStore store;
    private final Clocks clocks;
    private final Map<Long, Receipt> unsaved = new ConcurrentHashMap<>();

    Account(OutboxStore store, Clocks clocks) {
        this.store = store;
        this.clocks = clocks;
    }

    synchronized void flush() {
        List<Receipt> some = List.copyOf(unsaved.values());
        if (!some.isEmpty()) {
            store.save(some);
            some.forEach(receipt -> unsaved.remove(receipt.id(), receipt));
        }
    }

    OutboxStore store() {
        return store;
    }

    boolean isDue(Address address) {
        return backlog(address)
                .filter(backlog -> !backlog.due().isAfter(clocks.now()))
                .isPresent();
    }

    /** For how long this version has been failing. */
    Duration failing(Address address) {
        return backlog(address)
                .flatMap(Backlog::failingSince)
                .map(since -> Duration.between(since, clocks.now()))
                .orElse(Duration.ZERO);
    }

    /** This version needs no more paint, or will get none. */
    void close(Address address) {
        note(address, Optional.empty());
    }

    /** For a wait that is no failure. */
    void putOff(Address address, Duration pause) {
        note(address, Optional.of(new Backlog(clocks.now().plus(pause), Optional.empty())));
    }

    void failed(Address address, Backoff backoff, Duration atLeast) {
        Instant now = clocks.now();
        Duration failing = failing(address);
        note(
                address,
                Optional.of(new Backlog(now.plus(backoff.pause(failing, atLeast)), Optional.of(now.minus(failing)))));
    }

    private Optional<Backlog> backlog(Address address) {
        Receipt pending = unsaved.get(address.id());
        return pending != null && pending.version() == address.version() && pending.message() == address.message()
                ? pending.backlog()
                : store.backlog(address.book(), address.id());
    }

    private void note(Address address, Optional<Backlog> backlog) {
        unsaved.merge(
                address.id(),
                new Receipt(address.book(), address.id(), address.version(), address.message(), clocks.now(), backlog),
                (old, next) -> next.version() < old.version() || next.message() < old.message() ? old : next);
    }
}
