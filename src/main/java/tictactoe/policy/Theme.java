package tictactoe.policy;

import java.time.Duration;
import tictactoe.platform.discord.Markup;
import tictactoe.rules.Variant;
import tictactoe.text.Symbols;
import tictactoe.text.Words;

/** The language and marks that a board is shown in, and the time for a move that it tells of. */
public record Theme(Words words, Symbols onButtons, Duration moveTimeout) {
    /** The marks for a message's text. */
    public Symbols symbols() {
        return onButtons.withMarks(Markup.literal(onButtons.x()), Markup.literal(onButtons.o()));
    }

    public Theme in(Words other) {
        return new Theme(other, onButtons, moveTimeout);
    }

    public Theme on(Variant variant) {
        return new Theme(words, onButtons.on(variant.layout()), moveTimeout);
    }
}
