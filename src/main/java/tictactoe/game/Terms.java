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
 */
public record Terms(Optional<Duration> clock, boolean rated, Optional<Long> owner) {
    public static final Terms USUAL = new Terms(Optional.empty(), true, Optional.empty());

    /** The same terms for a game that follows, within the longest clock that is allowed by now. */
    public Terms again(Optional<Duration> longest) {
        return new Terms(clock.map(own -> Collections.min(List.of(own, longest.orElse(own)))), rated, Optional.empty());
    }

    /** Whether leaving costs something even before both sides have moved. */
    public boolean leavingForfeits() {
        return owner.isPresent();
    }

    /** Whether its players are waiting to be told that it has begun. */
    public boolean callsPlayers() {
        return owner.isPresent();
    }

    /** Whether its players decide what follows it, and it counts towards its channel's limit. */
    public boolean isFriendly() {
        return owner.isEmpty();
    }
}
