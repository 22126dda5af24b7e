package tictactoe.platform.outbox;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import tictactoe.common.Venue;

/**
 * A message of the bot's that is not a match's. What it says is read from its subject whenever it is painted.
 *
 * @param message 0 until Discord has said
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

    /** Two days more than the longest clock, so that a notice about a turn is still known when that ends. */
    public static final Duration KEPT = Duration.ofDays(9);

    /** Its id is the same whenever the same notice is made, so it is made once. A negative one is no id of Discord's. */
    public static Notice of(String kind, long subject, int number, Venue venue, Instant worthUntil) {
        byte[] name = (kind + " " + subject + " " + number).getBytes(StandardCharsets.UTF_8);
        long id = UUID.nameUUIDFromBytes(name).getMostSignificantBits() | Long.MIN_VALUE;
        return new Notice(id, kind, subject, number, venue, 0, 0, false, worthUntil);
    }
}
