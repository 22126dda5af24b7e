package tictactoe.engine;

import java.util.List;
import java.util.Optional;
import tictactoe.engine.Explanation.Point;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;

/** A move to be explained, with what its engine said of it. */
record Move(Position before, int cell, Position after, Reason given, int winIn) {
    Mark mover() {
        return before.turn();
    }

    Mark opponent() {
        return after.turn();
    }

    int board() {
        return before.layout().boardOf(cell);
    }

    int within() {
        return before.layout().withinBoard(cell);
    }

    /** The move's board as the mover now has it. */
    Lines ours() {
        return Lines.of(after, board(), mover());
    }

    /** The move's board as the opponent would have it, were the cell still free. */
    Lines theirs() {
        Lines ours = ours();
        return new Lines(ours.grid(), ours.others(), ours.own() & ~(1 << within()));
    }

    /** The line that the opponent could have made on this cell, if the game goes on. */
    List<Integer> blocked() {
        return after.isOver() ? List.of() : before.lineMadeAt(cell, opponent());
    }

    boolean isByLot() {
        return given == Reason.RANDOM;
    }

    boolean wasOnlyMove() {
        return before.moves().size() == 1;
    }

    Optional<Point> provedWin() {
        if (winIn > 1) {
            return Optional.of(new Point(Reason.WIN_IN, List.of(), List.of(), winIn));
        }
        return givenIf(Reason.FORCED_WIN);
    }

    Optional<Point> provedDraw() {
        return givenIf(Reason.TRAP, Reason.HOLD);
    }

    /** The engine's own reason, if it is one of these. */
    Optional<Point> givenIf(Reason... reasons) {
        return List.of(reasons).contains(given) ? Optional.of(Point.of(given)) : Optional.empty();
    }

    /** What is left to say of a move that does nothing to see. */
    Point waiting() {
        return givenIf(Reason.QUIET, Reason.LOOK_AHEAD).orElse(Point.of(Reason.NATURAL));
    }
}
