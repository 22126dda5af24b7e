/** Running tournaments. */
@NullMarked
package tictactoe.service.tournament;

import org.jspecify.annotations.NullMarked;
