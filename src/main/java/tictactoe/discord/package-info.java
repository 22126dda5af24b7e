/** The connection to Discord, and the way from an event to its answer. Nothing outside this tree touches JDA. */
@NullMarked
package tictactoe.discord;

import org.jspecify.annotations.NullMarked;
