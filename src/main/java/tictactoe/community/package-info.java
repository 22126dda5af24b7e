/** What guilds and members choose, and the records that they earn, as values. */
@NullMarked
package tictactoe.community;

import org.jspecify.annotations.NullMarked;
