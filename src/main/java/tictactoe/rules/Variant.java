package tictactoe.rules;

/** A board that the game can be played on. */
public enum Variant implements Named {
    CLASSIC("3x3"),
    FOUR("4x4"),
    FIVE("5x5"),
    ULTIMATE("ultimate");

    private final String id;

    Variant(String id) {
        this.id = id;
    }

    public Position start() {
        return switch (this) {
            case CLASSIC -> GridPosition.empty(Grid.THREE);
            case FOUR -> GridPosition.empty(Grid.FOUR);
            case FIVE -> GridPosition.empty(Grid.FIVE);
            case ULTIMATE -> UltimatePosition.EMPTY;
        };
    }

    @Override
    public String id() {
        return id;
    }
}
