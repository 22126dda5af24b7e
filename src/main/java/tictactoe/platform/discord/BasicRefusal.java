package tictactoe.platform.discord;

import java.util.Map;
import tictactoe.common.Refusal;

/** What any command or click can meet. */
public enum BasicRefusal implements Refusal.Constant {
    UNKNOWN_BUTTON,
    UNKNOWN_COMMAND,
    BUSY,
    STORAGE,
    FAULT,
    SERVER_ONLY,
    NOT_A_MODERATOR,
    CANNOT_POST,
    NOT_IN_THREAD,
    BLOCKED;

    public record OutOfRange(String option, int min, int max) implements Refusal {
        @Override
        public Map<String, ?> arguments() {
            return Map.of("option", option, "min", min, "max", max);
        }
    }
}
