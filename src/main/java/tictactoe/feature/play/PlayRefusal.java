package tictactoe.feature.play;

import java.util.Map;
import tictactoe.common.Refusal;

/** Why a game cannot start. */
enum PlayRefusal implements Refusal.Constant {
    ANOTHER_BOT,
    NOT_ON_SERVER,
    CANNOT_SEE_CHANNEL,
    NOBODY_ELSE_HERE,
    SEAT_TAKEN,
    /** These two say that the other member has all the games that a guild allows them. */
    SENDER_IS_PLAYING,
    RIVAL_IS_PLAYING,
    OPTED_OUT,
    RATED_AGAINST_BOT;

    /** Two options of a command that cannot both hold. */
    record Contradiction(String option, String other) implements Refusal {
        @Override
        public Map<String, ?> arguments() {
            return Map.of("option", option, "other", other);
        }
    }

    record NoSuchRung(int number, int count) implements Refusal {
        @Override
        public Map<String, ?> arguments() {
            return Map.of("number", number, "count", count);
        }
    }
}
