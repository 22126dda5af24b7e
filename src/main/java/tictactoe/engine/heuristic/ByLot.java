package tictactoe.engine.heuristic;

import java.util.random.RandomGenerator;
import tictactoe.engine.Decision;
import tictactoe.engine.Engine;
import tictactoe.engine.Reason;
import tictactoe.engine.Shortlist;
import tictactoe.rules.Position;

/** Plays each move as one of two engines, drawn by lot: strong, with lapses that can be punished. */
record ByLot(Engine usual, Engine lapse, double lapseChance) implements Engine {
    /** Without a lot to draw, it plays as usual. */
    @Override
    public Shortlist consider(Position position) {
        return usual.consider(position);
    }

    @Override
    public Decision decide(Position position, RandomGenerator random) {
        Decision move = (random.nextDouble() < lapseChance ? lapse : usual).decide(position, random);
        // A level that tries has its move explained by what it does.
        return move.reason() == Reason.RANDOM
                ? new Decision(move.cell(), Reason.QUIET, move.value(), move.positions())
                : move;
    }
}
