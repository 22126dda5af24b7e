package tictactoe.discord.command;

import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import tictactoe.discord.dispatch.Input;
import tictactoe.discord.dispatch.Options;
import tictactoe.discord.dispatch.PendingInteraction;

/** "Play tic-tac-toe" in a member's menu: {@code /tictactoe} with them as the opponent. */
public record PlayMenu(PlayCommand play) implements Command {
    @Override
    public CommandData definition(Definitions definitions) {
        return definitions.userMenu("menu");
    }

    @Override
    public void run(PendingInteraction interaction, Options options) {
        play.start(interaction, options, options.user(Input.Typed.TARGET));
    }
}
