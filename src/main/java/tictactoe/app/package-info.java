/** The entry point, and the one place that wires everything together. */
@NullMarked
package tictactoe.app;

import org.jspecify.annotations.NullMarked;
