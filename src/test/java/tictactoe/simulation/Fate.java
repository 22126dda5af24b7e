package tictactoe.simulation;

import java.util.Random;

/** What the network makes of one request. */
enum Fate {
    LOST(7),
    ANSWER_LOST(5),
    /** It is given up at once, and lands all the same. */
    LANDS_LATE(4),
    /** It meets a 429 that nothing foretold. */
    LIMITED(4),
    REPEATED(3),
    SLOW(1),
    LANDS(76);

    private final int percent;

    Fate(int percent) {
        this.percent = percent;
    }

    static Fate draw(Random random) {
        int luck = random.nextInt(100);
        for (Fate fate : values()) {
            luck -= fate.percent;
            if (luck < 0) {
                return fate;
            }
        }
        return LANDS;
    }
}
