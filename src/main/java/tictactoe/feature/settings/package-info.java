/** Moderation, preferences and erasure. */
@NullMarked
package tictactoe.feature.settings;

import org.jspecify.annotations.NullMarked;
