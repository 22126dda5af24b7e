package tictactoe.service;

import tictactoe.game.Result;
import tictactoe.game.Table;

/** What players do at a table. */
public final class Play {
    private final Tables tables;
    private final BotPlayer bot;

    public Play(Tables tables, BotPlayer bot) {
        this.tables = tables;
        this.bot = bot;
    }

    public Result<Table> move(Request request, long table, int seenTurn, int cell) {
        return tables.changeGame(
                        request.channel(),
                        table,
                        (game, timing) -> game.play(request.member(), seenTurn, cell, timing)
                                .map(played -> bot.answer(played, timing)))
                .map(bot::think);
    }

    /** The player to move looks at another part of the board. */
    public Result<Table> browse(Request request, long table, int seenTurn) {
        return tables.changeGame(request.channel(), table, (game, timing) -> game.browse(request.member(), seenTurn));
    }

    /** Aborts or resigns a game. */
    public Result<Table> leave(Request request, long table, boolean acceptsLoss) {
        return tables.change(
                request.channel(), table, (stage, timing) -> stage.leave(request.member(), acceptsLoss, timing.now()));
    }
}
