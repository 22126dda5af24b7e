package tictactoe.service.store;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Which messages are behind. The same columns say so in {@code games} and in {@code notices}, so that a move and its
 * debt are one statement. Any method may throw {@link StoreException}.
 */
public interface OutboxStore {
    /** The table that holds a message's row. No id is in both. */
    enum Book {
        GAMES,
        NOTICES
    }

    /** The most urgent comes first. */
    enum Urgency {
        /** A post of unknown fate, which can be repeated only while its nonce lasts. */
        LAPSING,
        AWAITED,
        UNAWAITED
    }

    /**
     * A message that is behind.
     *
     * @param due when to try next
     * @param failingSince when a paint of this version first failed
     */
    record Backlog(Instant due, Optional<Instant> failingSince) {}

    /** What came of painting one version in one message. With no backlog, nothing more is to be done. */
    record Receipt(Book book, long id, int version, long message, Instant at, Optional<Backlog> backlog) {}

    /** {@code unawaited} names the kinds of notice that nobody waits for. */
    List<Due> due(Due.Query query, Urgency urgency, Set<String> unawaited);

    Optional<Backlog> backlog(Book book, long id);

    /** Where a newer version has overtaken a receipt, that one gets its turn in a few seconds. */
    void save(List<Receipt> receipts);

    /** Notes the message that shows a row, unless a newer one already does. It counts as behind. */
    void attach(Book book, long id, long message);

    /** Empty unless a request to make the row's message may have landed. Then until when a post would make no twin. */
    Optional<Instant> doubt(Book book, long id);

    /** False if there is a doubt already, which then stands. */
    boolean openDoubt(Book book, long id, Instant until);

    void clearDoubt(Book book, long id);
}
