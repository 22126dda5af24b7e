/** Languages, and the wording and pictures that Discord and the terminal both show. */
@NullMarked
package tictactoe.text;

import org.jspecify.annotations.NullMarked;
