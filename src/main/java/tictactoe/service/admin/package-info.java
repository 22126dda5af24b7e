/** What moderators and members decide, and guilds that come and go. */
@NullMarked
package tictactoe.service.admin;

import org.jspecify.annotations.NullMarked;
