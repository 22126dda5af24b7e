/** The help. */
@NullMarked
package tictactoe.feature.help;

import org.jspecify.annotations.NullMarked;
