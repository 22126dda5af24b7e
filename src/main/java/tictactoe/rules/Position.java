package tictactoe.rules;

import java.util.List;
import java.util.Optional;

/** The marks on a board, and the rules by which play goes on from there. Cells are those of its {@link Layout}. */
public interface Position {
    Variant variant();

    /** The number of moves made so far. */
    int ply();

    /** The legal moves in rising order; none once the game is over. */
    List<Integer> moves();

    /** Whether a move is legal. Any number may be asked about. */
    boolean allows(int cell);

    /** The position after a move, which must be {@linkplain #allows allowed}. */
    Position play(int cell);

    Optional<Mark> markAt(int cell);

    /** A side's cells on one small board, as a mask of its {@link Grid}. */
    default int marksOn(int board, Mark side) {
        Layout layout = layout();
        int marks = 0;
        for (int within = 0; within < layout.side() * layout.side(); within++) {
            marks |= markAt(layout.cell(board, within)).orElse(null) == side ? 1 << within : 0;
        }
        return marks;
    }

    /** The legal moves whose cell would make a line that this side wants, whoever is to move. */
    default List<Integer> completing(Mark mark) {
        return moves().stream()
                .filter(cell -> !lineMadeAt(cell, mark).isEmpty())
                .toList();
    }

    /** The cells of such a line that a free cell would complete, or none. */
    default List<Integer> lineMadeAt(int cell, Mark mark) {
        return List.of();
    }

    /** The legal moves that would give this side two new ways to win at once, whoever is to move. */
    default List<Integer> forks(Mark mark) {
        return List.of();
    }

    /** The legal moves with which the side to move would lose on the spot. */
    default List<Integer> losing() {
        return List.of();
    }

    /** Whether the side that makes a line loses by it. */
    default boolean linesLose() {
        return false;
    }

    /** This side's marks in the order in which they will be lifted, on a board where any are. */
    default List<Integer> liftingOrder(Mark mark) {
        return List.of();
    }

    /** The cell that this side's next move will clear, if any. */
    default Optional<Integer> nextToGo(Mark mark) {
        return Optional.empty();
    }

    /** Whether a legal move may be made between two members, where one that wins from the start would spoil the game. */
    default boolean isFair(int cell) {
        return true;
    }

    /** Whether a game stops here. Moves may still be legal, since stored games went on when no line was left. */
    default boolean endsTheGame() {
        return isOver();
    }

    /** False where a glance shows that this side can no longer win. {@link WinSearch} looks further. */
    default boolean hasRoomToWin(Mark mark) {
        return true;
    }

    Optional<Outcome> outcome();

    /** The most moves that may yet be made. */
    default int movesLeft() {
        return layout().cells() - ply();
    }

    /** The small boards that the next move may go in. */
    default List<Integer> boardsInPlay() {
        return isOver() ? List.of() : List.of(0);
    }

    /** Who has won a small board, where there are several. */
    default Optional<Mark> winnerOf(int board) {
        return Optional.empty();
    }

    /** Whether a small board can still be played in, now or later. */
    default boolean isOpen(int board) {
        return !isOver();
    }

    default Layout layout() {
        return variant().layout();
    }

    default Mark turn() {
        return Mark.atPly(ply());
    }

    default boolean isOver() {
        return outcome().isPresent();
    }

    default Optional<Outcome.Win> win() {
        return outcome().filter(Outcome.Win.class::isInstance).map(Outcome.Win.class::cast);
    }

    default boolean isWonBy(Mark side) {
        return win().filter(win -> win.winner() == side).isPresent();
    }
}
