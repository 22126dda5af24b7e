/** What the host sets, read from the environment, a .env file and a TOML file, and checked before anything starts. */
@NullMarked
package tictactoe.app.config;

import org.jspecify.annotations.NullMarked;
