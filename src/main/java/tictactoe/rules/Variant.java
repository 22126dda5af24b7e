package tictactoe.rules;

/** A board that the game can be played on. */
public enum Variant implements Named {
    CLASSIC("3x3", 9),
    FOUR("4x4", 16),
    FIVE("5x5", 25),
    ULTIMATE("ultimate", 81);

    private final String id;
    private final int cells;

    Variant(String id, int cells) {
        this.id = id;
        this.cells = cells;
    }

    public int cells() {
        return cells;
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
