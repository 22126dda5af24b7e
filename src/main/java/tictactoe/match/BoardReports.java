package tictactoe.match;

import tictactoe.game.Countdown;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.platform.outbox.NoticeStore;

/** Decides what it means for a match that its message did or did not show. */
record BoardReports(Matches matches, MatchClock clock, NoticeStore notices) {
    /** A notice about the match may link to its board. */
    void postedIn(Match match, long message) {
        matches.noteMessage(match, message);
        if (match.message() != Match.UNSHOWN) {
            notices.repaintAbout(match.id());
        }
    }

    /** Starts the clock. If that is much later than the message says, the message is put right. */
    void shown(Match match) {
        Game game = match.game().orElse(null);
        if (game == null || !game.isLive() || game.botToMove().isPresent()) {
            return;
        }
        clock.noteShown(match);
        if (clock.timing(match).now().isAfter(game.countdown().since().plus(Countdown.TOLERANCE))) {
            matches.applyClock(match.channel(), match.id());
        }
    }

    /** Players who are waiting to be called can wait on, but whoever started any other match has seen it fail. */
    void refused(Match match) {
        if (!match.terms().callsPlayers()) {
            neverPosted(match);
        }
    }

    /** A match that its players cannot see must not hold their seats. */
    void neverPosted(Match match) {
        if (matches.find(match.channel(), match.id()).orElse(match).message() == Match.UNSHOWN) {
            matches.cancel(match);
        }
    }

    /**
     * Nobody can click in its channel any more, and nobody is to lose on time for that. A private board may be showing
     * in another channel than its match's, and can be shown anew anywhere.
     */
    void unplayable(Match match) {
        if (!match.isPrivate()) {
            matches.cancelAll(match.channel());
        }
    }

    void undrawable(Match match, RuntimeException fault) {
        matches.fail(match.channel(), match.id(), fault);
    }
}
