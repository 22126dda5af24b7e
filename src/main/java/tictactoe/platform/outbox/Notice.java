package tictactoe.platform.outbox;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import tictactoe.common.Venue;
import tictactoe.game.Match;

/**
 * A message of the bot's that is not a match's. What it says is read from its subject whenever it is painted.
 *
 * @param message {@link Match#UNSHOWN} until Discord has said
 * @param retracted whether its message is to be deleted
 * @param worthUntil after this it is not posted, and no longer follows its guild's settings
 */
public record Notice(
        long id,
        String kind,
        long subject,
        int number,
        Venue venue,
        long message,
        int version,
        boolean retracted,
        Instant worthUntil) {
    /** Its subject is a match, and its number the turn. */
    public static final String REMINDER = "reminder";
    /** Its subject is a tournament, and its number says how often it has been posted anew. */
    public static final String STANDINGS = "standings";

    public static final String PODIUM = "podium";
    /** Its subject is a channel, and its number the day. */
    public static final String PUZZLE = "puzzle";
    /** Two days more than the longest clock, so that a reminder is still known when its turn ends. */
    public static final Duration KEPT = Duration.ofDays(9);

    /** Its id is the same whenever the same notice is made, so it is made once. A negative one is no id of Discord's. */
    public static Notice of(String kind, long subject, int number, Venue venue, Instant worthUntil) {
        byte[] name = (kind + " " + subject + " " + number).getBytes(StandardCharsets.UTF_8);
        long id = UUID.nameUUIDFromBytes(name).getMostSignificantBits() | Long.MIN_VALUE;
        return new Notice(id, kind, subject, number, venue, Match.UNSHOWN, 0, false, worthUntil);
    }
}
