package tictactoe.platform.discord;

/** Someone whom a command or a menu names. */
public record NamedUser(long id, boolean isBot, boolean isThisBot) {}
