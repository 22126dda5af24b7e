package tictactoe.wiring;

import java.time.Duration;
import java.util.random.RandomGenerator;
import tictactoe.platform.runtime.Clocks;
import tictactoe.platform.runtime.Meters;
import tictactoe.policy.HostDefaults;
import tictactoe.text.Languages;

/**
 * How the game is to play, wherever it runs.
 *
 * @param random must be safe to share between threads
 */
public record Setup(
        HostDefaults defaults,
        Duration thinkTime,
        Languages languages,
        Meters meters,
        Clocks clocks,
        RandomGenerator random) {}
