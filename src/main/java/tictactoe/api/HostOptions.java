package tictactoe.api;

import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import tictactoe.platform.runtime.Clocks;
import tictactoe.platform.runtime.Meters;
import tictactoe.policy.HostDefaults;
import tictactoe.text.Languages;

/**
 * What a host has chosen.
 *
 * @param standalone whether the game has the bot and the database to itself
 * @param random must be safe to share between threads
 */
record HostOptions(
        String databaseUrl,
        HostDefaults defaults,
        Duration thinkTime,
        Languages languages,
        boolean standalone,
        List<Consumer<GameResult>> resultListeners,
        Meters meters,
        Clocks clocks,
        RandomGenerator random) {
    /** The address may hold a password. */
    @Override
    public String toString() {
        return "HostOptions[hidden]";
    }
}
