/** The rungs that members have cleared, and the table of them. */
@NullMarked
package tictactoe.feature.ladder;

import org.jspecify.annotations.NullMarked;
