package tictactoe.engine.rival;

/**
 * How well a {@link Rival} plays.
 *
 * @param near how far it always {@linkplain Sight#look looks}
 * @param far how far it looks with the chance {@code farChance}, drawn anew for each move
 * @param temperature a move with this much more merit is e times as likely
 */
public record Strength(int near, int far, double farChance, double temperature) {
    /** Always looks as far. */
    public Strength(int reach, double temperature) {
        this(reach, reach, 0, temperature);
    }
}
