/** Interactions and messages, as plain values. */
@NullMarked
package tictactoe.platform.discord;

import org.jspecify.annotations.NullMarked;
