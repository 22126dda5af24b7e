package tictactoe.engine.mcts;

import java.util.random.RandomGenerator;
import tictactoe.engine.Engine;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.rules.Variant;

/** The first engine's results in games of Ultimate with sides alternating. */
record UltimateMatch(int wins, int draws, int losses) {
    static UltimateMatch play(Engine first, Engine second, int games, RandomGenerator random) {
        int wins = 0;
        int draws = 0;
        for (int game = 0; game < games; game++) {
            Mark side = Mark.atPly(game);
            Position position = Variant.ULTIMATE.start();
            while (!position.isOver()) {
                Engine mover = position.turn() == side ? first : second;
                position = position.play(mover.decide(position, random).cell());
            }
            if (position.win().isEmpty()) {
                draws++;
            } else if (position.turn() != side) {
                wins++;
            }
        }
        return new UltimateMatch(wins, draws, games - wins - draws);
    }
}
