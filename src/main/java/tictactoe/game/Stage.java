package tictactoe.game;

import java.time.Instant;
import tictactoe.rules.Variant;

/** What a match holds: first perhaps a challenge, then a game. */
public sealed interface Stage permits Challenge, Game {
    Variant variant();

    boolean isLive();

    /** When a live stage needs attention if nobody acts. */
    Instant deadline();

    /**
     * This stage with its clock applied. Nothing runs out until the bot has been reachable for a full timeout, so
     * that an outage costs nobody a game.
     */
    Stage settled(Timing timing, Instant reachableSince);

    /**
     * A member walks away.
     *
     * @param acceptsLoss whether they did so knowing that it costs the game
     */
    Result<Stage> leave(long member, boolean acceptsLoss, Instant now);

    /** Ended from outside, with no result. */
    Stage voided(Instant now);
}
