package tictactoe.game;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * What the one who opened a match asked for.
 *
 * @param clock the time for a move, where that is not the guild's
 * @param rated false for a game between members that is only for fun
 * @param owner the event that paired its players, if they did not arrange it themselves
 * @param isPrivate for a game against the bot that only its player sees
 */
public record Terms(Optional<Duration> clock, boolean rated, Optional<Long> owner, boolean isPrivate) {
    public static final Terms USUAL = new Terms(Optional.empty(), true, Optional.empty());

    /** A private board can be dismissed, so it has no clock to lose on. */
    public static final Terms PRIVATE = new Terms(Optional.empty(), true, Optional.empty(), true);

    /** For a match that the whole channel sees. */
    public Terms(Optional<Duration> clock, boolean rated, Optional<Long> owner) {
        this(clock, rated, owner, false);
    }

    /** The same terms for a game that follows, within the longest clock that is allowed by now. */
    public Terms again(Optional<Duration> longest) {
        return new Terms(
                clock.map(own -> Collections.min(List.of(own, longest.orElse(own)))),
                rated,
                Optional.empty(),
                isPrivate);
    }

    /** Whether leaving costs something even before both sides have moved. */
    public boolean leavingForfeits() {
        return owner.isPresent();
    }

    /** Whether its players are waiting to be told that it has begun. */
    public boolean callsPlayers() {
        return owner.isPresent();
    }

    /** Whether its players decide what follows it, and it takes a seat. */
    public boolean isFriendly() {
        return owner.isEmpty();
    }
}
