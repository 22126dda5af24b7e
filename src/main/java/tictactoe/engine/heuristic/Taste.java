package tictactoe.engine.heuristic;

import java.util.function.IntUnaryOperator;
import tictactoe.rules.Grid;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;

/** How good a move on one grid looks at a glance. */
public enum Taste {
    /** The mover's marks on lines that it can still complete, less the opponent's. */
    OPEN_LINES,
    /** The opposite, for where a line loses. */
    FEW_LINES,
    /** Builds its own lines and leaves the opponent's alone, for where spoiling them would draw nearly every game. */
    OWN_LINES;

    /** The merit of each legal move, by its cell. */
    public IntUnaryOperator in(Position position) {
        int[] lines = Grid.withSide(position.layout().side()).lines();
        Mark mover = position.turn();
        int lifted = position.nextToGo(mover).map(cell -> 1 << cell).orElse(0);
        int own = position.marksOn(0, mover) & ~lifted;
        int others = position.marksOn(0, mover.opponent());
        return switch (this) {
            case OPEN_LINES -> cell -> lead(lines, own | 1 << cell, others);
            case FEW_LINES -> cell -> -lead(lines, own | 1 << cell, others);
            case OWN_LINES -> cell -> promise(lines, own, others, cell);
        };
    }

    private static int lead(int[] lines, int own, int others) {
        int lead = 0;
        for (int line : lines) {
            if ((line & own) == 0 || (line & others) == 0) {
                lead += Integer.bitCount(line & own) - Integer.bitCount(line & others);
            }
        }
        return lead;
    }

    /** A third mark on a line only draws the block, so lines are kept at two until a fork comes. */
    private static int promise(int[] lines, int own, int others, int cell) {
        int promise = 0;
        for (int line : lines) {
            if ((line & 1 << cell) == 0) {
                continue;
            }
            int held = Integer.bitCount(line & own);
            if ((line & others) == 0) {
                promise += switch (held) {
                    case 0 -> 1;
                    case 1 -> 3;
                    default -> -1;
                };
            } else if (held == 0) {
                promise--;
            }
        }
        return promise;
    }
}
