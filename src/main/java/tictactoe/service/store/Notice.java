package tictactoe.service.store;

import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import tictactoe.game.Match;
import tictactoe.game.Venue;
import tictactoe.rules.Named;

/**
 * A message of the bot's that is not a match's. What it says is read from its subject whenever it is painted.
 *
 * @param message {@link Match#UNSHOWN} until Discord has said
 * @param retracted whether its message is to be deleted
 * @param postUntil set by the first attempt to post it
 */
public record Notice(
        Kind kind,
        long subject,
        int number,
        Venue venue,
        long message,
        int version,
        boolean retracted,
        Optional<Instant> postUntil) {
    public enum Kind implements Named {
        /** Its subject is a match, and its number the turn. */
        REMINDER("reminder"),
        /** Its subject is a tournament, and its number says how often it has been posted anew. */
        STANDINGS("standings"),
        PODIUM("podium"),
        /** Its subject is a channel, and its number the day. */
        PUZZLE("puzzle");

        private final String id;

        Kind(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    /** A post that pings nobody leaves its members' names unreadable. It starts a version on, so that an edit follows. */
    public static Notice of(Kind kind, long subject, int number, Venue venue, boolean namesUnpinged) {
        return new Notice(kind, subject, number, venue, Match.UNSHOWN, namesUnpinged ? 1 : 0, false, Optional.empty());
    }

    /** The first standings answer the interaction that opened their tournament. Any other is posted in the channel. */
    public boolean isReply() {
        return kind == Kind.STANDINGS && number == 0;
    }

    /** The same whenever the same notice is made, so it is made once. A negative one is no id of Discord's. */
    public long id() {
        byte[] name = (kind.id() + " " + subject + " " + number).getBytes(StandardCharsets.UTF_8);
        return isReply() ? subject : UUID.nameUUIDFromBytes(name).getMostSignificantBits() | Long.MIN_VALUE;
    }

    public Notice shownIn(long newMessage) {
        return new Notice(kind, subject, number, venue, newMessage, version, retracted, postUntil);
    }
}
