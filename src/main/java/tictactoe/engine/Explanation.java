package tictactoe.engine;

import java.util.List;
import java.util.Optional;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;

/**
 * What a move does, as a person would see it. All but the engine's own reason is read off the board, and so is true.
 *
 * @param line the line that it completes, blocks or threatens
 * @param cells the two that win after a fork, or those where a fork or a loss was waiting
 */
public record Explanation(Reason reason, List<Integer> line, List<Integer> cells, int winIn) {
    /** A move that was drawn by lot is not dressed up as anything else. */
    public static Explanation of(Position before, int cell, Reason given, int winIn) {
        if (given == Reason.RANDOM) {
            return plain(given);
        }
        return ending(before, cell)
                .or(() -> fork(before, cell))
                .or(() -> forcedWin(given, winIn))
                .or(() -> onLine(Reason.WIN_BOARD, before.lineMadeAt(cell, before.turn())))
                .or(() -> onLine(
                        Reason.BLOCK, before.lineMadeAt(cell, before.turn().opponent())))
                .or(() -> Optional.of(plain(given)).filter(own -> given == Reason.ONLY_MOVE || given == Reason.DELAY))
                .or(() -> stoppedFork(before, cell))
                .or(() -> threat(before, cell))
                .orElseGet(() -> new Explanation(given, List.of(), before.losing(), 0));
    }

    private static Optional<Explanation> ending(Position before, int cell) {
        return before.play(cell).win().map(win -> {
            if (win.winner() != before.turn()) {
                return plain(Reason.OWN_LINE);
            }
            return new Explanation(before.layout().isNested() ? Reason.WIN_GAME : Reason.WIN, win.line(), List.of(), 0);
        });
    }

    /** Two threats are no fork if the opponent wins first. */
    private static Optional<Explanation> fork(Position before, int cell) {
        Position after = before.play(cell);
        if (!after.completing(after.turn()).isEmpty()
                || !before.forks(before.turn()).contains(cell)) {
            return Optional.empty();
        }
        List<Integer> blocked = before.lineMadeAt(cell, after.turn());
        return Optional.of(new Explanation(
                blocked.isEmpty() ? Reason.FORK : Reason.BLOCK_AND_FORK, blocked, after.completing(before.turn()), 0));
    }

    private static Optional<Explanation> forcedWin(Reason given, int winIn) {
        if (winIn == 0) {
            return Optional.of(plain(given)).filter(own -> given == Reason.FORCED_WIN);
        }
        return Optional.of(
                new Explanation(winIn == 1 ? Reason.NO_SAFE_REPLY : Reason.WIN_IN, List.of(), List.of(), winIn));
    }

    private static Optional<Explanation> stoppedFork(Position before, int cell) {
        Mark opponent = before.turn().opponent();
        List<Integer> forks = before.forks(opponent);
        return forks.isEmpty() || !before.play(cell).forks(opponent).isEmpty()
                ? Optional.empty()
                : Optional.of(new Explanation(Reason.STOP_FORK, List.of(), forks, 0));
    }

    private static Optional<Explanation> threat(Position before, int cell) {
        Position after = before.play(cell);
        return after.completing(before.turn()).stream()
                .map(next -> after.lineMadeAt(next, before.turn()))
                .filter(line -> line.contains(cell))
                .findFirst()
                .flatMap(line -> onLine(Reason.THREAT, line));
    }

    private static Optional<Explanation> onLine(Reason reason, List<Integer> line) {
        return line.isEmpty() ? Optional.empty() : Optional.of(new Explanation(reason, line, List.of(), 0));
    }

    private static Explanation plain(Reason reason) {
        return new Explanation(reason, List.of(), List.of(), 0);
    }
}
