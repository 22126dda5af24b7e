package tictactoe.feature.reminder;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import tictactoe.game.Match;
import tictactoe.match.CommitPart;
import tictactoe.match.MatchRows;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.Due;
import tictactoe.platform.outbox.Notice;
import tictactoe.platform.outbox.NoticeRows;

/** The column of {@code games} that says when to see whether the player to move needs a reminder. */
record ReminderStore(Database database) implements CommitPart {
    private static final int NO_TURN = -1;

    @Override
    public boolean concerns(Match match) {
        return match.game().isPresent() && match.isBetweenMembers();
    }

    /** The present turn's reminder is painted again, since its deadline may have moved. Any other is retracted. */
    @Override
    public Optional<Match> onCommit(Handle handle, Match match, Instant now) {
        boolean possible = match.isLive() && match.venue().installed();
        lookAt(handle, match.id(), possible ? Optional.of(now.plus(Reminders.EARLIEST)) : Optional.empty());
        new NoticeRows(handle, now)
                .retractAllBut(
                        ReminderNotice.KIND,
                        match.id(),
                        match.isLive() ? match.game().orElseThrow().turn() : NO_TURN);
        return Optional.of(match);
    }

    List<Due> due(Due.Query query) {
        return database.read(
                handle -> MatchRows.DUE.find(handle, "remind_at", "remind_at IS NOT NULL AND damaged IS NULL", query));
    }

    /** When to look at a game again. With no time, not in this turn. */
    void remindAt(long match, Optional<Instant> time) {
        database.writeOnce(handle -> lookAt(handle, match, time));
    }

    /** Does nothing if its turn has ended. */
    void remind(Notice reminder) {
        database.update(handle -> {
            if (handle.execute(
                            "UPDATE games SET remind_at = NULL WHERE id = ? AND live = 1 AND turn = ?",
                            reminder.subject(),
                            reminder.number())
                    == 1) {
                new NoticeRows(handle, database.now()).add(reminder);
            }
        });
    }

    private static int lookAt(Handle handle, long match, Optional<Instant> time) {
        return handle.createUpdate("UPDATE games SET remind_at = ? WHERE id = ?")
                .bind(0, time.map(Instant::toEpochMilli).orElse(null))
                .bind(1, match)
                .execute();
    }
}
