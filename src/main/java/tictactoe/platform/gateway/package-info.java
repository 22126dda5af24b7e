/** The real Discord, through JDA. */
@NullMarked
package tictactoe.platform.gateway;

import org.jspecify.annotations.NullMarked;
