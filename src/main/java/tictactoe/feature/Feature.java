package tictactoe.feature;

/** One package of the bot's, as the list of features has it. */
@FunctionalInterface
public interface Feature {
    /** Builds the feature from the core, and adds what it has. */
    void install(Core core, Registry registry);
}
