/** Each member's level against the bot. */
@NullMarked
package tictactoe.feature.level;

import org.jspecify.annotations.NullMarked;
