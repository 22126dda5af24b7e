/** The real game in a browser: one more caller of the dispatcher, and a channel whose messages are in memory. */
@NullMarked
package tictactoe.demo;

import org.jspecify.annotations.NullMarked;
