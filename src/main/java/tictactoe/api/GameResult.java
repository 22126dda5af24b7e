package tictactoe.api;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A finished game that counts in the records. One that was aborted, put aside or called off has no result. Ids are Discord's.
 *
 * <p>A later version may add methods here, so implement this only in tests.
 */
public interface GameResult {
    /** What ended a game. */
    enum Cause {
        /** A line was made. On {@code misere} its maker lost. */
        LINE,
        /** Neither side won, or one ran out of time when the other could not have won. */
        DRAW,
        /** The loser gave up. */
        RESIGNED,
        /** The loser's clock ran out. */
        TIMED_OUT
    }

    /** {@return the game's id, which is the same if its result is heard again} */
    long gameId();

    /** {@return the server, or nothing for a direct message or a group chat} */
    OptionalLong guildId();

    /** {@return the channel or thread} */
    long channelId();

    /** {@return the board as the {@code board} option names it, such as {@code 3x3} or {@code ultimate}} */
    String board();

    /** {@return the members who played, X first} The bot is not among them, nor is a member who has since asked to be forgotten. */
    List<Long> playerIds();

    /**
     * {@return the easiest level at which the bot played, such as {@code hard}} A rung between two levels counts as the lower. There is none between members, or if
     * the member chose an engine by name.
     */
    Optional<String> level();

    /** {@return what ended the game} */
    Cause cause();

    /** {@return when the game ended} */
    Instant endedAt();

    /** {@return whether the game changed the players' ratings} */
    boolean rated();

    /** {@return whether the member used Hint or Undo} */
    boolean assisted();

    /** {@return whether only its player saw the game} Do not announce such a result in its channel. */
    default boolean isPrivate() {
        return false;
    }

    /** {@return the winner, or nothing unless a member won} */
    OptionalLong winnerId();
}
