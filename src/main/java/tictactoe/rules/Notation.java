package tictactoe.rules;

/** How people name cells. */
public final class Notation {
    private Notation() {}

    public static String name(Variant variant, int cell) {
        return Integer.toString(cell + 1);
    }
}
