/** Starting a game, playing it, and the next one. */
@NullMarked
package tictactoe.feature.play;

import org.jspecify.annotations.NullMarked;
