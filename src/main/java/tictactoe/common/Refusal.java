package tictactoe.common;

import java.util.Locale;
import java.util.Map;

/** Why a request changed nothing. Each part of the bot has its own, and a front end puts them into words. */
public interface Refusal {
    /** The refusals that need no details. */
    interface Constant extends Refusal, Named {
        @Override
        default String id() {
            return Named.super.id();
        }
    }

    /** A name for metrics: "too-soon" for a class called TooSoon. */
    default String id() {
        return getClass().getSimpleName().replaceAll("(?<=.)(?=[A-Z])", "-").toLowerCase(Locale.ROOT);
    }

    /** The key of its text. */
    default String key() {
        return "refusal." + id();
    }

    /** The values of that text's placeholders. A moment or a duration is left for the front end to word. */
    default Map<String, ?> arguments() {
        return Map.of();
    }
}
