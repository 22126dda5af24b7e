package tictactoe.engine;

/** How hard the bot tries, easiest first. */
public enum Level implements BotChoice {
    EASY("easy"),
    MEDIUM("medium"),
    HARD("hard"),
    UNBEATABLE("unbeatable");

    private final String id;

    Level(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }
}
