package tictactoe.policy;

import java.time.Duration;
import tictactoe.lineup.Level;

/**
 * What the host chose, for every guild that has not chosen otherwise.
 *
 * @param language a language's code, or {@link tictactoe.text.Languages#AUTO}
 * @param startsPerMinute for each member; 0 is no limit
 */
public record HostDefaults(
        Level difficulty,
        String language,
        Duration moveTimeout,
        Duration challengeTimeout,
        int gamesPerChannel,
        int startsPerMinute) {
    // The library's builder and the standalone bot's settings both start from these.
    public static final String DATABASE_URL = "jdbc:sqlite:data/tictactoe.db";
    public static final Level DIFFICULTY = Level.MEDIUM;
    public static final Range<Duration> MOVE_TIMEOUT =
            new Range<>(Duration.ofSeconds(1), Duration.ofMinutes(5), Duration.ofDays(7));
    public static final Range<Duration> CHALLENGE_TIMEOUT =
            new Range<>(Duration.ofSeconds(1), Duration.ofMinutes(5), Duration.ofDays(7));
    public static final Range<Integer> GAMES_PER_CHANNEL = new Range<>(1, 25, 10_000);
    public static final Range<Integer> STARTS_PER_MINUTE = new Range<>(0, 20, 10_000);
    public static final Range<Duration> THINK_TIME =
            new Range<>(Duration.ofMillis(1), Duration.ofMillis(20), Duration.ofSeconds(30));

    /** What a host may choose, both ends included, and the {@code usual} value for one who does not. */
    public record Range<T extends Comparable<T>>(T min, T usual, T max) {
        public boolean allows(T value) {
            return value.compareTo(min) >= 0 && value.compareTo(max) <= 0;
        }
    }
}
