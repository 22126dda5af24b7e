/** Lanes, timers and meters. */
@NullMarked
package tictactoe.platform.runtime;

import org.jspecify.annotations.NullMarked;
