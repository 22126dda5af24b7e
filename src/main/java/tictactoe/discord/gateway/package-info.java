/** Logging in, registering commands, and staying connected. */
@NullMarked
package tictactoe.discord.gateway;

import org.jspecify.annotations.NullMarked;
