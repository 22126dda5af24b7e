package tictactoe.rules;

import java.util.Optional;

/** One of Ultimate's nine boards. It has no turn of its own: either side may play in it twice running. */
public record SmallBoard(int xs, int os) {
    static final SmallBoard EMPTY = new SmallBoard(0, 0);

    int marksOf(Mark mark) {
        return mark == Mark.X ? xs : os;
    }

    Optional<Mark> winner() {
        if (Grid.THREE.lineWithin(xs) != 0) {
            return Optional.of(Mark.X);
        }
        return Grid.THREE.lineWithin(os) != 0 ? Optional.of(Mark.O) : Optional.empty();
    }

    public boolean isOpen() {
        return free() != 0 && winner().isEmpty();
    }

    /** Whether this side has won it, or still could. */
    public boolean canGoTo(Mark mark) {
        return winner().map(mark::equals)
                .orElseGet(() -> Grid.THREE.canMakeLine(marksOf(mark), marksOf(mark.opponent()), 3));
    }

    int free() {
        return Grid.THREE.allCells() & ~(xs | os);
    }

    Optional<Mark> markAt(int cell) {
        return new GridPosition(Grid.THREE, xs, os).markAt(cell);
    }

    SmallBoard with(Mark mark, int cell) {
        return mark == Mark.X ? new SmallBoard(xs | 1 << cell, os) : new SmallBoard(xs, os | 1 << cell);
    }
}
