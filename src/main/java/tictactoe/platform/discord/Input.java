package tictactoe.platform.discord;

import java.util.Optional;

/** What a member did. */
public sealed interface Input {
    /** A slash command, or with {@code isMenu} an entry of a member's menu, whose option {@link #TARGET} is that member. */
    record Typed(String name, boolean isMenu, Options options) implements Input {
        public static final String TARGET = "target";
    }

    /**
     * A press of a button, or a choice in a menu.
     *
     * @param message the one that holds the button
     */
    record Click(String customId, long message, Optional<String> picked, Optional<NamedUser> pickedUser)
            implements Input {}
}
