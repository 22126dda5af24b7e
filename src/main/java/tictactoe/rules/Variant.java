package tictactoe.rules;

import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.common.Named;

/** A board that the game can be played on. Its rules are its {@link Position}. */
// Layouts and positions are immutable, which the checker cannot see.
@SuppressWarnings("ImmutableEnumChecker")
public enum Variant implements Named {
    CLASSIC("3x3", 9, Layout.square(3), GridPosition.empty(Grid.THREE)),
    FOUR("4x4", 16, Layout.square(4), GridPosition.empty(Grid.FOUR)),
    FIVE("5x5", 25, Layout.square(5), GridPosition.empty(Grid.FIVE)),
    ULTIMATE("ultimate", 81, new Layout(3, 3), UltimatePosition.EMPTY),
    VANISHING("vanishing", 1, Layout.square(3), VanishingPosition.EMPTY),
    MISERE("misere", 2, Layout.square(3), MiserePosition.EMPTY);

    /** The board that everyone knows, and gets if they name none. */
    public static final Variant DEFAULT = CLASSIC;

    private final String id;
    private final int code;
    private final Layout layout;
    private final Position start;

    Variant(String id, int code, Layout layout, Position start) {
        this.id = id;
        this.code = code;
        this.layout = layout;
        this.start = start;
    }

    public static Optional<Variant> withCode(long code) {
        return Stream.of(values()).filter(variant -> variant.code == code).findFirst();
    }

    /** Stands for the board in a button's id, so it must never change. */
    public int code() {
        return code;
    }

    public Layout layout() {
        return layout;
    }

    public Position start() {
        return start;
    }

    @Override
    public String id() {
        return id;
    }
}
