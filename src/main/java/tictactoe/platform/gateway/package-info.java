/** The real Discord, through shards that the host has logged in with JDA. */
@NullMarked
package tictactoe.platform.gateway;

import org.jspecify.annotations.NullMarked;
