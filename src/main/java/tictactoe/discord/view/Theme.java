package tictactoe.discord.view;

import tictactoe.text.Symbols;
import tictactoe.text.Words;

/** The language and marks that a board is shown in. */
public record Theme(Words words, Symbols symbols) {}
