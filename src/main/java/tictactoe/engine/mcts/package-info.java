/** A tree search guided by a value network, for Ultimate. */
@NullMarked
package tictactoe.engine.mcts;

import org.jspecify.annotations.NullMarked;
