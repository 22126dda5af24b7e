package tictactoe.engine;

import java.util.List;
import java.util.Optional;
import tictactoe.engine.Explanation.Point;
import tictactoe.rules.Grid;

/** The lines that a move builds and spoils on its own board. Only those count that there was still time to make. */
final class Groundwork {
    private final Move move;
    private final Lines ours;
    private final Lines theirs;
    private final List<Integer> built;
    private final List<Integer> spoilt;

    Groundwork(Move move) {
        this.move = move;
        this.ours = move.ours();
        this.theirs = move.theirs();
        int movesLeft = move.after().movesLeft();
        this.built = inTime(ours, movesLeft / 2, move.after().liftingOrder(move.mover()));
        this.spoilt = inTime(theirs, (movesLeft + 1) / 2, move.after().liftingOrder(move.opponent())).stream()
                .filter(line -> theirs.held(line) > 0)
                .toList();
    }

    /** The line that the mover's next move could complete, or none. */
    List<Integer> threat() {
        return built.isEmpty() || ours.missing(built.get(0)) != 1 ? List.of() : Grid.cellsOf(built.get(0));
    }

    /** A line that the move adds to, and that passes through one of these cells. */
    Optional<List<Integer>> extendedTowards(List<Integer> cells) {
        return extended().stream()
                .map(Grid::cellsOf)
                .filter(line -> line.stream().anyMatch(cells::contains))
                .findFirst();
    }

    /** What stands out most, short of a threat or a block. */
    Optional<Point> point() {
        if (built.isEmpty() && spoilt.isEmpty()) {
            return Optional.empty();
        }
        return place().or(this::amongMarks).or(() -> Optional.of(start()));
    }

    /** The centre always speaks for itself, and another good cell does as a side's first on that board. */
    private Optional<Point> place() {
        if (ours.isCentre(move.within())) {
            return Optional.of(Point.of(isNested() ? Reason.BOARD_CENTRE : Reason.TAKE_CENTRE));
        }
        if (!isFirstMark()) {
            return Optional.empty();
        }
        int borders = ours.borders(move.within());
        // On 5x5 a corner is on fewer lines than most cells of an edge.
        if (borders == 2 && ours.grid() != Grid.FIVE) {
            return Optional.of(Point.of(isNested() ? Reason.BOARD_CORNER : Reason.CORNER));
        }
        return borders == 0 ? Optional.of(Point.of(Reason.MIDDLE)) : Optional.empty();
    }

    /** Tells of the side whose line was further on, or of both. */
    private Optional<Point> amongMarks() {
        List<Integer> extended = extended();
        int ownMarks = extended.isEmpty() ? 0 : ours.held(extended.get(0)) - 1;
        int otherMarks = spoilt.isEmpty() ? 0 : theirs.held(spoilt.get(0));
        if (ownMarks > otherMarks) {
            return Optional.of(oneOrTwo(extended, Reason.BUILD, Reason.BUILD_TWO));
        }
        if (otherMarks > ownMarks) {
            return Optional.of(oneOrTwo(spoilt, Reason.SPOIL, Reason.SPOIL_TWO));
        }
        return ownMarks == 0
                ? Optional.empty()
                : Optional.of(
                        Point.of(Reason.BUILD_AND_SPOIL, Grid.cellsOf(extended.get(0)), Grid.cellsOf(spoilt.get(0))));
    }

    private Point start() {
        return isNested() && isFirstMark()
                ? Point.of(Reason.BOARD_START)
                : Point.of(Reason.START, Grid.cellsOf(built.get(0)));
    }

    private boolean isNested() {
        return move.before().layout().isNested();
    }

    private boolean isFirstMark() {
        return Integer.bitCount(ours.own()) == 1;
    }

    private List<Integer> extended() {
        return built.stream().filter(line -> ours.held(line) > 1).toList();
    }

    /** Lines that overlap, as on 5x5, look like one. */
    private static Point oneOrTwo(List<Integer> lines, Reason one, Reason two) {
        int first = lines.get(0);
        return lines.stream()
                .filter(line -> Integer.bitCount(line & first) == 1)
                .findFirst()
                .map(second -> Point.of(two, Grid.cellsOf(first), Grid.cellsOf(second)))
                .orElseGet(() -> Point.of(one, Grid.cellsOf(first)));
    }

    private List<Integer> inTime(Lines side, int moves, List<Integer> liftingOrder) {
        return side.openThrough(move.within()).stream()
                .filter(line -> side.missing(line) <= moves && lasts(line, side.held(line), liftingOrder))
                .toList();
    }

    /** Where marks are lifted, only a side's newest are still there when it completes a line. */
    private static boolean lasts(int line, int held, List<Integer> liftingOrder) {
        int marks = liftingOrder.size();
        return marks == 0 || Grid.cellsOf(line).containsAll(liftingOrder.subList(marks - held, marks));
    }
}
