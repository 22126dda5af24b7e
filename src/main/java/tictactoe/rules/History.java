package tictactoe.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** The moves of a game, and the position that they lead to. */
public record History(List<Integer> cells, Position position) {
    public static History of(Variant variant, List<Integer> cells) {
        Position position = variant.start();
        for (int cell : cells) {
            position = position.play(cell);
        }
        return new History(List.copyOf(cells), position);
    }

    public static History empty(Variant variant) {
        return of(variant, List.of());
    }

    public Variant variant() {
        return position.variant();
    }

    public int length() {
        return cells.size();
    }

    public OptionalInt last() {
        return cells.isEmpty() ? OptionalInt.empty() : OptionalInt.of(cells.get(length() - 1));
    }

    public History play(int cell) {
        List<Integer> longer = new ArrayList<>(cells);
        longer.add(cell);
        return new History(List.copyOf(longer), position.play(cell));
    }

    /** The game as it stood after this many moves. */
    public History upTo(int length) {
        return of(variant(), cells.subList(0, length));
    }

    /** The position in which a move, counted from 1, was made. */
    public Position before(int move) {
        return upTo(move - 1).position();
    }
}
