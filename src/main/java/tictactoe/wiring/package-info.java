/** The whole game put together, for whoever links it to Discord or to something in its place. */
@NullMarked
package tictactoe.wiring;

import org.jspecify.annotations.NullMarked;
