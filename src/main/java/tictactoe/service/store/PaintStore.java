package tictactoe.service.store;

import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Whether each match's message is behind, and when its turn showed. Any method may throw {@link StoreException}. */
public interface PaintStore {
    /**
     * A message that is behind.
     *
     * @param due when to try next
     * @param failingSince when a paint of this version first failed
     */
    record Backlog(Instant due, Optional<Instant> failingSince) {}

    /** What came of painting one version in one message. With no backlog, nothing more is to be done. */
    record Receipt(long id, int version, long message, Optional<Backlog> backlog) {}

    /** The first moment at which a turn was known to show. */
    record Showing(long id, int turn, Instant at) {}

    List<Due> due(Due.Query query);

    Optional<Backlog> backlog(long id);

    Optional<Instant> shownAt(long id, int turn);

    /** Passes over a receipt that a commit has overtaken, and a showing that is not its turn's first. */
    void save(List<Receipt> receipts, List<Showing> showings);

    /** Until when a match that has no message may be posted through its channel. */
    Optional<Instant> postUntil(long id);

    void allowPost(long id, Instant until);
}
