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
        long id = match.terms().owner().orElseThrow();
        TicketRows tickets = new TicketRows(handle, id);
        if (match.version() == 0 && !tickets.take(match)) {
            return Optional.empty();
        }
        if (match.isLive()) {
            return Optional.of(match);
        }
        // First, since a tournament that cannot be read may yet be mended.
        match.game().flatMap(Encounter::of).ifPresent(game -> new ScoreRows(handle).add(id, game));
        Tournament tournament = new TournamentRows(handle).find(id).orElse(null);
        if (tournament == null) {
            return Optional.of(match);
        }
        if (tournament.phase() == Tournament.Phase.OPEN) {
            tickets.giveBackIfUnseen(match, now);
        }
        return Optional.of(placed(handle, match, tournament, now));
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
