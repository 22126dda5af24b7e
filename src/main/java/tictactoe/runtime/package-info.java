/** Threads, timers and meters. Nothing here knows the game. */
@NullMarked
package tictactoe.runtime;

import org.jspecify.annotations.NullMarked;
