/** Monte Carlo tree search, for Ultimate. */
@NullMarked
package tictactoe.engine.mcts;

import org.jspecify.annotations.NullMarked;
