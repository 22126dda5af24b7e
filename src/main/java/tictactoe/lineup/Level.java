package tictactoe.lineup;

/** The names of four rungs on each board's ladder, easiest first. */
public enum Level implements BotChoice {
    EASY,
    MEDIUM,
    HARD,
    UNBEATABLE;
}
