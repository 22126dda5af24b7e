package tictactoe.service.store;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import tictactoe.service.store.PaintStore.Backlog;

/** Notices, and whether their messages are behind. Any method may throw {@link StoreException}. */
public interface NoticeStore {
    Optional<Notice> find(long id);

    Optional<Notice> standingsOf(long tournament);

    List<Due> due(Due.Query query);

    Optional<Backlog> backlog(long id);

    /** What came of painting this version. If there is a newer one, that gets its turn in a few seconds. */
    void note(Notice painted, Optional<Backlog> backlog);

    /** Notes its message, unless a newer one already shows it. */
    void attach(long id, long message);

    /** Only the first call counts. */
    void allowPost(long id, Instant until);

    /** Has a tournament's standings painted again soon. */
    void repaintStandings(long tournament);

    void replace(Notice old, Notice next);

    /** The games whose player to move may need a reminder. */
    List<Due> remindersDue(Due.Query query);

    /** When to look at a game again. With no time, not in this turn. */
    void remindAt(long match, Optional<Instant> time);

    /** The commit that ends the turn retracts it. */
    void remind(Notice reminder);

    void forgetBefore(Instant cutoff);
}
