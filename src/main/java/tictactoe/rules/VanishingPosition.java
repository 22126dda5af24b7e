package tictactoe.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * 3x3, where a side's fourth mark lifts its oldest. That cell is still taken while the move is chosen, and lines are
 * judged after the lifting.
 *
 * @param movers the last three moves of the side to move: a hex digit each, which is the cell plus one, newest lowest
 * @param others the same for the other side
 */
record VanishingPosition(int movers, int others, int ply) implements Listable {
    static final VanishingPosition EMPTY = new VanishingPosition(0, 0, 0);

    private static final int MOST_MOVES = 60;

    @Override
    public Variant variant() {
        return Variant.VANISHING;
    }

    @Override
    public long key() {
        return (long) movers << 12 | others;
    }

    @Override
    public int movesLeft() {
        return MOST_MOVES - ply;
    }

    @Override
    public List<Integer> moves() {
        return Grid.cellsOf(playable());
    }

    @Override
    public boolean allows(int cell) {
        return cell >= 0 && cell < 9 && (playable() & 1 << cell) != 0;
    }

    @Override
    public VanishingPosition play(int cell) {
        if (!allows(cell)) {
            throw new IllegalArgumentException("cell " + cell + " cannot be played in " + this);
        }
        return new VanishingPosition(others, staying(movers) << 4 | (cell + 1), ply + 1);
    }

    @Override
    public Optional<Mark> markAt(int cell) {
        if ((mask(movers) & 1 << cell) != 0) {
            return Optional.of(turn());
        }
        return (mask(others) & 1 << cell) != 0 ? Optional.of(turn().opponent()) : Optional.empty();
    }

    @Override
    public List<Integer> lineMadeAt(int cell, Mark mark) {
        return Grid.THREE.lineMadeAt(cell, mask(staying(movesOf(mark))));
    }

    @Override
    public List<Integer> liftingOrder(Mark mark) {
        List<Integer> cells = new ArrayList<>();
        for (int rest = movesOf(mark); rest != 0; rest >>= 4) {
            cells.add(0, (rest & 0xF) - 1);
        }
        return cells;
    }

    @Override
    public Optional<Integer> nextToGo(Mark mark) {
        int oldest = movesOf(mark) >> 8;
        return oldest == 0 ? Optional.empty() : Optional.of(oldest - 1);
    }

    /** X wins by force from any edge, and those are the odd cells. */
    @Override
    public boolean isFair(int cell) {
        return ply > 0 || cell % 2 == 0;
    }

    @Override
    public Optional<Outcome> outcome() {
        int line = Grid.THREE.lineWithin(mask(others));
        if (line != 0) {
            return Optional.of(new Outcome.Win(turn().opponent(), Grid.cellsOf(line)));
        }
        return ply == MOST_MOVES ? Optional.of(new Outcome.Draw()) : Optional.empty();
    }

    private int movesOf(Mark mark) {
        return mark == turn() ? movers : others;
    }

    private int playable() {
        return isOver() ? 0 : Grid.THREE.allCells() & ~(mask(movers) | mask(others));
    }

    private static int staying(int moves) {
        return moves & 0xFF;
    }

    /** An unused digit is 0, and its bit is shifted out. */
    private static int mask(int moves) {
        return (1 << (moves & 0xF) | 1 << ((moves >> 4) & 0xF) | 1 << (moves >> 8)) >> 1;
    }
}
