package tictactoe.feature.play;

import tictactoe.common.Request;
import tictactoe.common.Result;
import tictactoe.game.Match;
import tictactoe.match.BotPlayer;
import tictactoe.match.Matches;

/** What players do at a match. */
record Play(Matches matches, BotPlayer bot) {

    Result<Match> move(Request request, long match, int seenTurn, int cell) {
        return matches.changeGame(
                request.channel(),
                match,
                (game, timing) ->
                        game.play(request.member(), seenTurn, cell, timing).map(played -> bot.answer(played, timing)));
    }

    /** The player to move looks at another part of the board. */
    Result<Match> browse(Request request, long match, int seenTurn) {
        return matches.changeGame(request.channel(), match, (game, timing) -> game.browse(request.member(), seenTurn));
    }

    /** Aborts or resigns a game. */
    Result<Match> leave(Request request, long match, boolean acceptsLoss) {
        return matches.change(
                request.channel(), match, (stage, timing) -> stage.leave(request.member(), acceptsLoss, timing.now()));
    }
}
