package tictactoe.service.play;

import java.time.Instant;
import tictactoe.game.Countdown;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.runtime.Clocks;
import tictactoe.service.clock.Showings;
import tictactoe.service.store.NoticeStore;

/** Decides what it means for a match that its message did or did not show. */
public record BoardReports(Matches matches, Showings showings, NoticeStore notices, Clocks clocks) {
    /** A reminder links to the board, so it follows one that has moved. */
    public void postedIn(Match match, long message) {
        matches.noteMessage(match, message);
        if (match.message() != Match.UNSHOWN) {
            notices.repaintAbout(match.id());
        }
    }

    /** Starts the clock. If that is much later than the message says, the message is put right. */
    public void shown(Match match) {
        Game game = match.game().orElse(null);
        if (game == null || !game.isLive() || game.botToMove().isPresent()) {
            return;
        }
        Instant now = clocks.now();
        showings.note(match.id(), game.turn(), now);
        if (now.isAfter(game.countdown().since().plus(Countdown.TOLERANCE))) {
            matches.settle(match.channel(), match.id());
        }
    }

    /** A tournament's players are waiting to be called, but whoever started any other match has seen it fail. */
    public void refused(Match match) {
        if (!match.isInTournament()) {
            neverPosted(match);
        }
    }

    /** A match that its players cannot see must not hold their seats. */
    public void neverPosted(Match match) {
        if (matches.find(match.channel(), match.id()).orElse(match).message() == Match.UNSHOWN) {
            matches.cancel(match);
        }
    }

    public void channelGone(Match match) {
        matches.cancelAll(match.channel());
    }

    public void undrawable(Match match, RuntimeException fault) {
        matches.fail(match.channel(), match.id(), fault);
    }
}
