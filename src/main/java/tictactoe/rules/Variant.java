package tictactoe.rules;

/** A board that the game can be played on. */
public enum Variant implements Named {
    CLASSIC("3x3");

    private final String id;

    Variant(String id) {
        this.id = id;
    }

    public Position start() {
        return GridPosition.empty(Grid.THREE);
    }

    @Override
    public String id() {
        return id;
    }
}
