package tictactoe.service;

import java.util.random.RandomGenerator;
import tictactoe.engine.Engines;
import tictactoe.game.Game;
import tictactoe.game.Timing;

/** Makes the bot's moves. */
public final class BotPlayer {
    private final Engines engines;
    private final RandomGenerator random;

    public BotPlayer(Engines engines, RandomGenerator random) {
        this.engines = engines;
        this.random = random;
    }

    /** The game with the bot's move made, if it is to move. */
    Game answer(Game game, Timing timing) {
        return game.botToMove()
                .map(bot -> engines.of(bot.level(), game.variant()).decide(game.position(), random))
                .map(decision -> game.botPlays(decision, timing))
                .orElse(game);
    }
}
