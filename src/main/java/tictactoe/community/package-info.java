/** What servers and members choose, as values. */
@NullMarked
package tictactoe.community;

import org.jspecify.annotations.NullMarked;
