/** Arenas: pairing, scores and standings. */
@NullMarked
package tictactoe.feature.tournament;

import org.jspecify.annotations.NullMarked;
