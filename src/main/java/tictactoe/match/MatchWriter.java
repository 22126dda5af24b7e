package tictactoe.match;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import tictactoe.feature.records.ResultRecorder;
import tictactoe.feature.tournament.Scoreboard;
import tictactoe.feature.tournament.TournamentRows;
import tictactoe.game.Ending;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.Placing;
import tictactoe.game.Seats;
import tictactoe.game.Timing;
import tictactoe.platform.outbox.Notice;
import tictactoe.platform.outbox.NoticeRows;
import tictactoe.rules.Mark;

/**
 * Writes a match's next version, and whatever must change with it.
 *
 * @param listening whether a listener is to hear of results
 */
public record MatchWriter(Handle handle, Instant now, boolean listening) {
    /** Whoever commits also paints, so the sweep leaves a change alone for this long. */
    public static final Duration FIRST_PAINT = Duration.ofSeconds(3);

    private static final RowWrite INSERT =
            RowWrite.insert(List.of(MatchRows.FIXED, MatchRows.IN_PLAY, MatchRows.MILESTONES));
    private static final RowWrite UPDATE = RowWrite.update(List.of(MatchRows.IN_PLAY, MatchRows.MILESTONES));
    private static final RowWrite UPDATE_LIVE = UPDATE.where("live = 1");

    // SQLite rewrites the index entries of every column named, changed or not, so a move names few.
    private static final RowWrite MOVE = RowWrite.update(List.of(MatchRows.IN_PLAY));

    /** Whether it takes one statement, and so no transaction. */
    static boolean isSimple(Match match) {
        return match.isLive() && (match.game().isEmpty() || !match.isBetweenMembers());
    }

    /** Gives the match as stored. With nothing, another write came first, and the transaction must be rolled back. */
    Optional<Match> write(Match match) {
        Map<String, Object> row = MatchRows.write(match, now.plus(FIRST_PAINT));
        boolean midGame =
                match.game().filter(game -> game.isLive() && game.turn() > 0).isPresent();
        RowWrite write = match.version() == 0 ? INSERT : midGame ? MOVE : UPDATE_LIVE;
        if (!write.run(handle, row)) {
            return !match.isLive() && UPDATE.run(handle, row) ? Optional.of(match) : Optional.empty();
        }
        if (match.version() == 0 && match.isInTournament() && !new TournamentRows(handle).takeTickets(match)) {
            return Optional.empty();
        }
        match.game().filter(game -> match.isBetweenMembers()).ifPresent(game -> keepReminders(match, game));
        // The row was new or live, and only one write can take it from there to finished.
        if (listening
                && match.game().flatMap(Game::ending).filter(Ending::counts).isPresent()) {
            handle.execute("UPDATE games SET result_due = ? WHERE id = ?", now.toEpochMilli(), match.id());
        }
        return Optional.of(match.isLive() ? match : placed(ResultRecorder.score(handle, match)));
    }

    private void keepReminders(Match match, Game game) {
        handle.createUpdate("UPDATE games SET remind_at = ? WHERE id = ?")
                .bind(
                        0,
                        game.isLive() && match.venue().installed()
                                ? now.plus(Timing.EARLIEST_REMINDER).toEpochMilli()
                                : null)
                .bind(1, match.id())
                .execute();
        new NoticeRows(handle, now).keepReminders(match.id(), game.isLive() ? game.turn() : -1);
    }

    private Match placed(Match ended) {
        TournamentRows rows = new TournamentRows(handle);
        return ended.terms()
                .tournament()
                .flatMap(rows::find)
                .map(tournament -> {
                    Scoreboard scores = rows.scoreboard(tournament);
                    NoticeRows notices = new NoticeRows(handle, now);
                    Seats seats = ended.game().orElseThrow().seats();
                    Placing placing = new Placing(
                            seats.memberAt(Mark.X).map(scores::placeOf).orElse(0),
                            seats.memberAt(Mark.O).map(scores::placeOf).orElse(0),
                            notices.standingsOf(tournament.id())
                                    .map(Notice::message)
                                    .orElse(Match.UNSHOWN));
                    handle.execute("UPDATE games SET places = ? WHERE id = ?", MatchRows.written(placing), ended.id());
                    notices.repaintAbout(tournament.id());
                    return ended.placed(placing);
                })
                .orElse(ended);
    }
}
