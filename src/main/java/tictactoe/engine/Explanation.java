package tictactoe.engine;

import java.util.List;
import java.util.Optional;
import tictactoe.rules.Outcome;
import tictactoe.rules.Position;

/**
 * What a move does, as a person would see it. All but the engine's own reason is read off the board, and so is true.
 * That takes no search, since it is done again at every paint.
 *
 * @param sequel what the move leaves the opponent, where that is worth a second sentence
 */
public record Explanation(Point deed, Optional<Point> sequel) {
    /**
     * One sentence. On Ultimate its lines are those of one small board, or of the large one.
     *
     * @param cells any others that it names, which may make a second line
     * @param number of the moves to a win, or of a small board, counted from 1
     */
    public record Point(Reason reason, List<Integer> line, List<Integer> cells, int number) {
        static Point of(Reason reason) {
            return of(reason, List.of());
        }

        static Point of(Reason reason, List<Integer> line) {
            return of(reason, line, List.of());
        }

        static Point of(Reason reason, List<Integer> line, List<Integer> cells) {
            return new Point(reason, line, cells, 0);
        }

        static Point at(Reason reason, List<Integer> cells) {
            return of(reason, List.of(), cells);
        }

        static Point onBoard(Reason reason, int board) {
            return new Point(reason, List.of(), List.of(), board + 1);
        }

        Explanation alone() {
            return new Explanation(this, Optional.empty());
        }

        Explanation then(Optional<Point> sequel) {
            return new Explanation(this, sequel);
        }
    }

    /** Explains any legal move, good or bad. */
    public static Explanation of(Position before, int cell, Reason given, int winIn) {
        Move move = new Move(before, cell, before.play(cell), given, winIn);
        Optional<Outcome.Win> win = move.after().win();
        if (win.isPresent() && win.get().winner() == move.mover()) {
            Reason reason = before.layout().isNested() ? Reason.WIN_GAME : Reason.WIN;
            return Point.of(reason, win.get().line()).alone();
        }
        if (before.layout().isNested()) {
            return new UltimateReading(move).explain();
        }
        return before.linesLose() ? new MisereReading(move).explain() : new GridReading(move).explain();
    }
}
