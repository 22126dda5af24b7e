/** Games and challenges as values. Every transition is pure: time comes in as an argument, and a refusal is a result. */
@NullMarked
package tictactoe.game;

import org.jspecify.annotations.NullMarked;
