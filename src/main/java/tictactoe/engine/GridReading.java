package tictactoe.engine;

import java.util.List;
import java.util.Optional;
import tictactoe.engine.Explanation.Point;
import tictactoe.rules.Grid;
import tictactoe.rules.Position;

/** Explains a move that does not win, on a single board where a line does. */
final class GridReading {
    /** The fork, a block, and the other line. */
    private static final int MOVES_OF_A_FORK = 3;

    private final Move move;
    private final Position before;
    private final Position after;
    private final Groundwork groundwork;

    GridReading(Move move) {
        this.move = move;
        this.before = move.before();
        this.after = move.after();
        this.groundwork = new Groundwork(move);
    }

    Explanation explain() {
        if (move.isByLot() && move.blocked().isEmpty()) {
            return Point.of(Reason.RANDOM).alone();
        }
        if (after.isOver()) {
            return Point.of(move.wasOnlyMove() ? Reason.ONLY_MOVE : Reason.HOLD).alone();
        }
        if (!after.completing(move.opponent()).isEmpty()) {
            return losing();
        }
        return fork().or(this::unblockable)
                .or(move::provedWin)
                .or(this::block)
                .or(() -> move.givenIf(Reason.DELAY))
                .or(this::stoppedFork)
                .or(this::threat)
                .or(() -> move.givenIf(Reason.CENTRE, Reason.CORNER, Reason.OPEN_LINES))
                .map(Point::alone)
                .orElseGet(this::quiet);
    }

    /** The opponent wins first, so nothing that the move makes is a threat. */
    private Explanation losing() {
        Point deed = move.blocked().isEmpty()
                ? groundwork.point().orElseGet(move::waiting)
                : Point.of(Reason.BLOCK, move.blocked());
        Point cost = before.nextToGo(move.mover())
                .filter(after.completing(move.opponent())::contains)
                .map(lifted -> Point.of(Reason.UNCOVERED, after.lineMadeAt(lifted, move.opponent()), List.of(lifted)))
                .orElse(Point.of(Reason.EXPOSED));
        return deed.then(Optional.of(cost));
    }

    private Explanation quiet() {
        Optional<Point> deed = forkAhead().or(groundwork::point);
        if (deed.isEmpty()) {
            return move.provedDraw().orElseGet(move::waiting).then(fadingThreat());
        }
        return deed.get().then(fadingThreat().or(move::provedDraw));
    }

    private Optional<Point> fork() {
        if (!before.forks(move.mover()).contains(move.cell())) {
            return Optional.empty();
        }
        Reason reason = move.blocked().isEmpty() ? Reason.FORK : Reason.BLOCK_AND_FORK;
        return Optional.of(Point.of(reason, move.blocked(), after.completing(move.mover())));
    }

    /** A line that lacks only the cell which the opponent must lift, and so cannot play in. */
    private Optional<Point> unblockable() {
        return after.nextToGo(move.opponent())
                .map(lifted -> Point.of(Reason.UNBLOCKABLE, after.lineMadeAt(lifted, move.mover()), List.of(lifted)))
                .filter(point -> !point.line().isEmpty() && after.movesLeft() > 1);
    }

    private Optional<Point> block() {
        if (move.blocked().isEmpty()) {
            return Optional.empty();
        }
        List<Integer> threat = groundwork.threat();
        return Optional.of(Point.of(threat.isEmpty() ? Reason.BLOCK : Reason.BLOCK_AND_THREAT, move.blocked(), threat));
    }

    private Optional<Point> stoppedFork() {
        List<Integer> forks = before.forks(move.opponent());
        boolean stopped = !forks.isEmpty()
                && after.movesLeft() >= MOVES_OF_A_FORK
                && after.forks(move.opponent()).isEmpty();
        return stopped ? Optional.of(Point.at(Reason.STOP_FORK, forks)) : Optional.empty();
    }

    private Optional<Point> threat() {
        List<Integer> line = groundwork.threat();
        return line.isEmpty() ? Optional.empty() : Optional.of(Point.of(Reason.THREAT, line));
    }

    private Optional<Point> forkAhead() {
        if (after.movesLeft() <= MOVES_OF_A_FORK || !before.forks(move.mover()).isEmpty()) {
            return Optional.empty();
        }
        return groundwork.extendedTowards(after.forks(move.mover())).map(line -> Point.of(Reason.FORK_AHEAD, line));
    }

    /** Two of the opponent's marks that look like a threat, though one will be lifted as the third is placed. */
    private Optional<Point> fadingThreat() {
        Lines theirs = Lines.of(after, move.board(), move.opponent());
        return after.nextToGo(move.opponent())
                .flatMap(lifted -> theirs.openThrough(lifted).stream()
                        .filter(line -> theirs.missing(line) == 1)
                        .findFirst()
                        .map(line -> Point.of(Reason.FADING_THREAT, Grid.cellsOf(line), List.of(lifted))));
    }
}
