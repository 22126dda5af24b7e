/** Puts the parts together, on real threads or on simulated ones. */
@NullMarked
package tictactoe.wiring;

import org.jspecify.annotations.NullMarked;
