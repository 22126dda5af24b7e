/** The few values that every other package speaks in. */
@NullMarked
package tictactoe.common;

import org.jspecify.annotations.NullMarked;
