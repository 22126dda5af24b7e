package tictactoe.engine;

import java.util.List;
import java.util.Optional;
import tictactoe.engine.Explanation.Point;
import tictactoe.rules.Grid;
import tictactoe.rules.Mark;
import tictactoe.rules.UltimatePosition;

/** Explains a move of Ultimate that does not win the game: what it does to its board, and where it sends the opponent. */
final class UltimateReading {
    private final Move move;
    private final UltimatePosition before;
    private final UltimatePosition after;
    private final int board;

    /** The opponent's replies that win a small board. */
    private final List<Integer> captures;

    /** If so, nothing that the move makes is a threat. */
    private final boolean losesAtOnce;

    UltimateReading(Move move) {
        this.move = move;
        this.before = (UltimatePosition) move.before();
        this.after = (UltimatePosition) move.after();
        this.board = move.board();
        this.captures = after.completing(move.opponent());
        this.losesAtOnce =
                captures.stream().anyMatch(reply -> after.play(reply).win().isPresent());
    }

    Explanation explain() {
        Point deed = wonBoard()
                .or(this::block)
                .or(() -> move.givenIf(Reason.RANDOM, Reason.HOLD))
                .orElseGet(this::quiet);
        if (after.endsTheGame()) {
            return deed.alone();
        }
        List<Integer> boards = after.boardsInPlay();
        return deed.then(Optional.of(
                boards.size() == 1 ? Point.onBoard(sentTo(boards.get(0)), boards.get(0)) : Point.of(freeMove())));
    }

    private Optional<Point> wonBoard() {
        if (after.winnerOf(board).isEmpty()) {
            return Optional.empty();
        }
        List<Integer> lastNeeded = boardsOf(after, move.mover()).gaps();
        boolean nearer = !lastNeeded.equals(boardsOf(before, move.mover()).gaps());
        if (nearer && lastNeeded.size() == 1 && !losesAtOnce) {
            return Optional.of(Point.onBoard(Reason.WIN_BOARD_ONE_TO_GO, lastNeeded.get(0)));
        }
        if (nearer && lastNeeded.size() > 1 && !losesAtOnce) {
            return Optional.of(Point.of(Reason.WIN_BOARD_MANY_WAYS));
        }
        return Optional.of(
                decidesGame(move.opponent())
                        ? Point.of(Reason.WIN_NEEDED_BOARD)
                        : Point.of(Reason.WIN_BOARD, before.lineMadeAt(move.cell(), move.mover())));
    }

    /** A board is not saved while the opponent has another way to win it. */
    private Optional<Point> block() {
        if (move.blocked().isEmpty()) {
            return Optional.empty();
        }
        if (!Lines.of(after, board, move.opponent()).gaps().isEmpty()) {
            return Optional.of(Point.of(Reason.BLOCK, move.blocked()));
        }
        boolean savesGame = decidesGame(move.opponent()) && !losesAtOnce;
        return Optional.of(Point.of(savesGame ? Reason.SAVE_GAME : Reason.SAVE_BOARD, move.blocked()));
    }

    private Point quiet() {
        if (move.wasOnlyMove()) {
            return Point.of(Reason.ONLY_MOVE);
        }
        Groundwork groundwork = new Groundwork(move);
        List<Integer> threat = groundwork.threat();
        if (!threat.isEmpty() && !losesAtOnce) {
            return Point.of(decidesGame(move.mover()) ? Reason.THREAT_GAME : Reason.THREAT_BOARD, threat);
        }
        if (before.boards().get(board).canGoTo(move.opponent())
                && !after.boards().get(board).canGoTo(move.opponent())) {
            return Point.of(Reason.SHUT_OUT);
        }
        return groundwork.point().orElseGet(move::waiting);
    }

    private Reason sentTo(int target) {
        if (move.provedWin().isPresent()) {
            return Reason.SEND_BEATEN;
        }
        if (losesAtOnce) {
            return Reason.SEND_TO_WIN;
        }
        if (!captures.isEmpty()) {
            boolean useless =
                    boardsOf(after, move.opponent()).openThrough(target).isEmpty()
                            && boardsOf(after, move.mover()).openThrough(target).isEmpty();
            return useless ? Reason.SEND_USELESS : Reason.SEND_GIFT;
        }
        if (!after.boards().get(target).canGoTo(move.opponent())) {
            return Reason.SEND_SHUT_OUT;
        }
        if (!Lines.of(after, target, move.mover()).gaps().isEmpty()) {
            return Reason.SEND_TO_BLOCK;
        }
        Lines theirs = Lines.of(after, target, move.opponent());
        if (theirs.own() != 0) {
            return Reason.SEND_SAFE;
        }
        return theirs.others() == 0 ? Reason.SEND_EMPTY : Reason.SEND_UNMARKED;
    }

    private Reason freeMove() {
        if (move.provedWin().isPresent()) {
            return Reason.FREE_BEATEN;
        }
        if (losesAtOnce) {
            return Reason.FREE_TO_WIN;
        }
        return captures.isEmpty() ? Reason.FREE_SAFE : Reason.FREE_GIFT;
    }

    /** Whether the move's board was the last that this side needed, and still to be had. */
    private boolean decidesGame(Mark side) {
        return boardsOf(before, side).gaps().contains(board);
    }

    /** The large board, on which a side is stopped by any small one that it cannot win. */
    private static Lines boardsOf(UltimatePosition position, Mark side) {
        int won = 0;
        int lost = 0;
        for (int each = 0; each < Grid.THREE.size(); each++) {
            won |= position.winnerOf(each).equals(Optional.of(side)) ? 1 << each : 0;
            lost |= position.boards().get(each).canGoTo(side) ? 0 : 1 << each;
        }
        return new Lines(Grid.THREE, won, lost);
    }
}
