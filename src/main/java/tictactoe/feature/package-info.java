/** What a feature is given, and what it can add. */
@NullMarked
package tictactoe.feature;

import org.jspecify.annotations.NullMarked;
