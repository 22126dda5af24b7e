/** The game as a part of another bot. Start at {@link tictactoe.api.TicTacToe}. No other package is offered for use. */
@NullMarked
package tictactoe.api;

import org.jspecify.annotations.NullMarked;
