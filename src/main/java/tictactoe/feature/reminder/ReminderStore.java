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
    /** The number of no notice. */
    static final int NONE = -1;

    @Override
    public boolean concerns(Match match) {
        return match.game().isPresent() && match.isBetweenMembers();
    }

    /** The present turn's reminder is painted again, since its deadline may have moved. Any other is retracted. */
    @Override
    public Optional<Match> onCommit(Handle handle, Match match, Instant now) {
        boolean possible = match.isLive() && match.venue().installed();
        lookAt(handle, match, possible ? Optional.of(now.plus(Reminders.EARLIEST)) : Optional.empty());
        new NoticeRows(handle, now)
                .retractAllBut(
                        ReminderNotice.KINDS,
                        match.id(),
                        match.isLive() ? match.game().orElseThrow().turn() : NONE);
        return Optional.of(match);
    }

    List<Due> due(Due.Query query) {
        return database.read(
                handle -> MatchRows.DUE.find(handle, "remind_at", "remind_at IS NOT NULL AND damaged IS NULL", query));
    }

    /** When to look at a game again. With no time, not in this turn. */
    void remindAt(Match match, Optional<Instant> time) {
        database.writeOnce(handle -> lookAt(handle, match, time));
    }

    /** A last call takes the place of the turn's first reminder. */
    void remind(Match match, String kind, Optional<Instant> nextLook) {
        database.update(handle -> {
            if (!lookAt(handle, match, nextLook)) {
                return;
            }
            Instant now = database.now();
            NoticeRows notices = new NoticeRows(handle, now);
            notices.add(Notice.of(
                    kind, match.id(), match.game().orElseThrow().turn(), match.venue(), now.plus(Notice.KEPT)));
            if (kind.equals(ReminderNotice.LAST_CALL)) {
                notices.retractAllBut(List.of(ReminderNotice.FIRST), match.id(), NONE);
            }
        });
    }

    /** False if the match has changed since, and then the look that is stored stands. */
    private static boolean lookAt(Handle handle, Match match, Optional<Instant> time) {
        return handle.createUpdate("UPDATE games SET remind_at = ? WHERE id = ? AND version = ?")
                        .bind(0, time.map(Instant::toEpochMilli).orElse(null))
                        .bind(1, match.id())
                        .bind(2, match.version())
                        .execute()
                == 1;
    }
}
