package tictactoe.common;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** A constant whose id is typed by people and stored, so a renamed one must give its old id. */
public interface Named {
    String name();

    /** The constant's name in lower case, with hyphens. */
    default String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Finds a constant by its id, in any letter case. */
    static <T extends Enum<T> & Named> Optional<T> find(Class<T> type, String id) {
        String wanted = id.strip().toLowerCase(Locale.ROOT);
        return Arrays.stream(type.getEnumConstants())
                .filter(constant -> constant.id().equals(wanted))
                .findFirst();
    }
}
