package tictactoe.platform.discord;

/** What a button does. It runs on the channel's lane, and must answer the interaction. */
@FunctionalInterface
public interface ButtonHandler {
    void run(PendingInteraction interaction, ButtonId button);
}
