package tictactoe.policy;

import java.time.Duration;
import tictactoe.lineup.Level;

/**
 * What the host chose, for every guild that has not chosen otherwise.
 *
 * @param language a language's code, or {@link GuildSettings#AUTO}
 * @param startsPerMinute for each member; 0 is no limit
 */
public record HostDefaults(
        Level difficulty,
        String language,
        Duration moveTimeout,
        Duration challengeTimeout,
        int gamesPerChannel,
        int startsPerMinute) {}
