/** Which stored messages are behind, and the painting of them. */
@NullMarked
package tictactoe.platform.outbox;

import org.jspecify.annotations.NullMarked;
