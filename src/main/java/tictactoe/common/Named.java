package tictactoe.common;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** A value whose name is typed by people and stored, so that it must outlive any renaming in the code. */
public interface Named {
    String id();

    /** Finds a constant by its id, in any letter case. */
    static <T extends Enum<T> & Named> Optional<T> find(Class<T> type, String id) {
        String wanted = id.strip().toLowerCase(Locale.ROOT);
        return Arrays.stream(type.getEnumConstants())
                .filter(constant -> constant.id().equals(wanted))
                .findFirst();
    }
}
