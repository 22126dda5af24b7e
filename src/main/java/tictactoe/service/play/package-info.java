/** Starting and playing games. */
@NullMarked
package tictactoe.service.play;

import org.jspecify.annotations.NullMarked;
