package tictactoe.discord.view;

import tictactoe.text.Symbols;
import tictactoe.text.Words;

/** The language and marks that a board is shown in. */
public record Theme(Words words, Symbols onButtons) {
    /** The marks for a message's text. */
    public Symbols symbols() {
        return new Symbols(
                Markup.literal(onButtons.x()), Markup.literal(onButtons.o()), onButtons.empty(), onButtons.inPlay());
    }
}
