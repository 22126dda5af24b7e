package tictactoe.feature.tournament;

import java.time.Instant;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import tictactoe.game.Match;
import tictactoe.game.Placing;
import tictactoe.game.Seats;
import tictactoe.match.CommitPart;
import tictactoe.match.MatchRows;
import tictactoe.platform.outbox.Notice;
import tictactoe.platform.outbox.NoticeRows;
import tictactoe.rules.Mark;

/** What a tournament does in the transactions that open and end its games. */
final class TournamentGames implements CommitPart {
    @Override
    public boolean concerns(Match match) {
        return match.terms().owner().isPresent();
    }

    @Override
    public Optional<Match> onCommit(Handle handle, Match match, Instant now) {
        TournamentRows rows = new TournamentRows(handle);
        if (match.version() == 0 && !rows.takeTickets(match)) {
            return Optional.empty();
        }
        Optional<Tournament> tournament =
                match.isLive() ? Optional.empty() : match.terms().owner().flatMap(rows::find);
        return Optional.of(
                tournament.map(found -> placed(handle, match, found, now)).orElse(match));
    }

    private static Match placed(Handle handle, Match ended, Tournament tournament, Instant now) {
        Scoreboard scores = new TournamentRows(handle).scoreboard(tournament);
        NoticeRows notices = new NoticeRows(handle, now);
        Seats seats = ended.game().orElseThrow().seats();
        Placing placing = new Placing(
                seats.memberAt(Mark.X).map(scores::placeOf).orElse(0),
                seats.memberAt(Mark.O).map(scores::placeOf).orElse(0),
                notices.about(StandingsNotice.KIND, tournament.id())
                        .map(Notice::message)
                        .orElse(Match.UNSHOWN));
        handle.execute("UPDATE games SET places = ? WHERE id = ?", MatchRows.written(placing), ended.id());
        notices.repaintAbout(tournament.id());
        return ended.placed(placing);
    }
}
