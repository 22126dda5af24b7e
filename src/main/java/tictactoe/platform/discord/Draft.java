package tictactoe.platform.discord;

/** Draws a message. It is asked again if Discord refuses the guild's marks, and then draws the usual ones. */
@FunctionalInterface
public interface Draft {
    MessageBody draw();
}
