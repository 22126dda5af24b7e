package tictactoe.platform.discord;

import tictactoe.common.Venue;

/** A member whose command or click has yet to get its first answer. */
public interface Caller {
    Route.Interaction interaction();

    Venue venue();

    /** What they are told in private if Discord refuses what they were to see. */
    MessageBody apology();

    /** Hears what came of the first answer. */
    void answered(Transport.Outcome outcome);
}
