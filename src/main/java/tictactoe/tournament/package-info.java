/** An arena: its entrants, their pairing and their scores, as values. */
@NullMarked
package tictactoe.tournament;

import org.jspecify.annotations.NullMarked;
