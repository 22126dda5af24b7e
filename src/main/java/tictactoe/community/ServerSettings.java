package tictactoe.community;

import java.time.Duration;
import tictactoe.engine.Level;

/**
 * The settings in force on a server.
 *
 * @param language a language's code, or {@link #AUTO}
 * @param startsPerMinute for each member; 0 is no limit
 */
public record ServerSettings(
        Level difficulty,
        String language,
        Duration moveTimeout,
        Duration challengeTimeout,
        int gamesPerChannel,
        int startsPerMinute) {
    public static final String AUTO = "auto";
}
