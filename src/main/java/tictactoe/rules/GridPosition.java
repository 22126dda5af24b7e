package tictactoe.rules;

import java.util.List;
import java.util.Optional;

/** A position on one square board, as a mask of cells for each side. */
public record GridPosition(Grid grid, int xs, int os) implements Listable {
    public static GridPosition empty(Grid grid) {
        return new GridPosition(grid, 0, 0);
    }

    public int marksOf(Mark mark) {
        return mark == Mark.X ? xs : os;
    }

    @Override
    public Variant variant() {
        return grid == Grid.THREE ? Variant.CLASSIC : grid == Grid.FOUR ? Variant.FOUR : Variant.FIVE;
    }

    @Override
    public long key() {
        return (long) xs << grid.size() | os;
    }

    @Override
    public int ply() {
        return Integer.bitCount(xs | os);
    }

    @Override
    public List<Integer> moves() {
        return Grid.cellsOf(playable());
    }

    @Override
    public boolean allows(int cell) {
        return cell >= 0 && cell < grid.size() && (playable() & (1 << cell)) != 0;
    }

    @Override
    public GridPosition play(int cell) {
        if (!allows(cell)) {
            throw new IllegalArgumentException("cell " + cell + " cannot be played in " + this);
        }
        int bit = 1 << cell;
        return turn() == Mark.X ? new GridPosition(grid, xs | bit, os) : new GridPosition(grid, xs, os | bit);
    }

    @Override
    public Optional<Mark> markAt(int cell) {
        int bit = 1 << cell;
        if (((xs | os) & bit) == 0) {
            return Optional.empty();
        }
        return Optional.of((xs & bit) != 0 ? Mark.X : Mark.O);
    }

    @Override
    public List<Integer> completing(Mark mark) {
        return Grid.cellsOf(grid.gaps(marksOf(mark)) & playable());
    }

    @Override
    public List<Integer> lineMadeAt(int cell, Mark mark) {
        return grid.lineMadeAt(cell, marksOf(mark));
    }

    @Override
    public List<Integer> forks(Mark mark) {
        int unthreatened = playable() & ~grid.gaps(marksOf(mark));
        return Grid.cellsOf(unthreatened).stream()
                .filter(cell -> Integer.bitCount(grid.gaps(marksOf(mark) | 1 << cell) & unthreatened) > 1)
                .toList();
    }

    /** 3x3 is played to its last cell, as everyone knows it. */
    @Override
    public boolean endsTheGame() {
        return isOver() || (grid != Grid.THREE && !hasRoomToWin(Mark.X) && !hasRoomToWin(Mark.O));
    }

    @Override
    public boolean hasRoomToWin(Mark mark) {
        int moves = (movesLeft() + (mark == turn() ? 1 : 0)) / 2;
        return grid.canMakeLine(marksOf(mark), marksOf(mark.opponent()), moves);
    }

    @Override
    public Optional<Outcome> outcome() {
        Mark moved = turn().opponent();
        int line = grid.lineWithin(marksOf(moved));
        if (line != 0) {
            return Optional.of(new Outcome.Win(moved, Grid.cellsOf(line)));
        }
        return ply() == grid.size() ? Optional.of(new Outcome.Draw()) : Optional.empty();
    }

    /** The cells in reading order, such as {@code x...o...x}. */
    @Override
    public String toString() {
        StringBuilder cells = new StringBuilder();
        for (int cell = 0; cell < grid.size(); cell++) {
            cells.append(markAt(cell).map(Mark::id).orElse("."));
        }
        return cells.toString();
    }

    private int playable() {
        return grid.lineWithin(marksOf(turn().opponent())) != 0 ? 0 : grid.allCells() & ~(xs | os);
    }
}
