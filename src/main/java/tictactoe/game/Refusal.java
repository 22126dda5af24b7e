package tictactoe.game;

import java.time.Instant;
import java.util.Locale;
import tictactoe.rules.Named;

/** Why a request changed nothing. A front end puts it into words. */
public sealed interface Refusal {
    /** The refusals that need no details. */
    enum Because implements Refusal, Named {
        NOT_YOUR_GAME,
        NOT_YOUR_TURN,
        CELL_UNAVAILABLE,
        ONLY_AGAINST_BOT,
        NOTHING_TO_UNDO,
        NOT_YOUR_REPLAY,
        NOT_YOUR_CHALLENGE,
        NOT_THE_SENDER,
        YOURSELF,
        ANOTHER_BOT,
        NOT_ON_SERVER,
        CANNOT_SEE_CHANNEL,
        SENDER_IS_PLAYING,
        RIVAL_IS_PLAYING,
        STILL_PLAYING,
        ALREADY_OVER,
        REMATCH_ASKED,
        REMATCH_STARTED,
        UNKNOWN_GAME,
        UNKNOWN_BUTTON,
        UNKNOWN_COMMAND,
        BUSY,
        STORAGE,
        FAULT;

        @Override
        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** Two options of a command that cannot both hold. */
    record Contradiction(String option, String other) implements Refusal {}

    /** The member already has this game or waiting challenge in the channel. */
    record Occupied(Table table) implements Refusal {}

    record ChannelFull(int limit, Instant nextDeadline) implements Refusal {}

    record TooSoon(Instant allowedAt) implements Refusal {}
}
