/** The standalone bot: its command line, its settings and its login to Discord. */
@NullMarked
package tictactoe.app;

import org.jspecify.annotations.NullMarked;
