/** When clocks run, and the sweep that finds what is due. */
@NullMarked
package tictactoe.service.clock;

import org.jspecify.annotations.NullMarked;
