package tictactoe.service.store;

import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Where notices are kept. Any method may throw {@link StoreException}. */
public interface NoticeStore {
    Optional<Notice> find(long id);

    Optional<Notice> standingsOf(long tournament);

    /** Somebody has asked for it, so it is painted soon, and if it was given up it gets a new start. */
    void askAgain(long id);

    /** Has the notices about a match or a tournament painted again soon. */
    void repaintAbout(long subject);

    void replace(Notice old, Notice next);

    /** The games whose player to move may need a reminder. */
    List<Due> remindersDue(Due.Query query);

    /** When to look at a game again. With no time, not in this turn. */
    void remindAt(long match, Optional<Instant> time);

    /** The commit that ends the turn retracts it. */
    void remind(Notice reminder);

    void forgetBefore(Instant cutoff);
}
