package tictactoe.engine.mcts;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import tictactoe.engine.Engine;
import tictactoe.lineup.Engines;
import tictactoe.lineup.Level;
import tictactoe.rules.Variant;

/** Prints the ladder in docs/engines.md. No clock ends a search here, so it is the same on every machine. */
class UltimateLevelsTest {
    private static final Duration NO_HURRY = Duration.ofDays(1);

    private final Engines engines = new Engines(NO_HURRY);

    @Test
    void mediumBeatsEasy() {
        assertBeats("medium, easy", level(Level.MEDIUM), level(Level.EASY), 200);
    }

    @Test
    void hardBeatsMedium() {
        assertBeats("hard, medium", level(Level.HARD), level(Level.MEDIUM), 200);
    }

    @Test
    void aThousandStepsBeatHard() {
        assertBeats(
                "1,000 steps, hard", new Mcts(new TreePool(), new Budget(NO_HURRY, 1000, 0)), level(Level.HARD), 100);
    }

    private Engine level(Level level) {
        return engines.of(level, Variant.ULTIMATE);
    }

    private static void assertBeats(String row, Engine stronger, Engine weaker, int games) {
        UltimateMatch match = UltimateMatch.play(stronger, weaker, games, new SplittableRandom(1));
        System.out.println(row + ": " + match);
        assertThat(match.wins()).isGreaterThan(2 * match.losses());
    }
}
