package tictactoe.feature.play;

import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import tictactoe.platform.discord.Command;
import tictactoe.platform.discord.Definitions;
import tictactoe.platform.discord.Input;
import tictactoe.platform.discord.Options;
import tictactoe.platform.discord.PendingInteraction;

/** "Play tic-tac-toe" in a member's menu: {@code /tictactoe} with them as the opponent. */
record PlayMenu(PlayCommand play) implements Command {
    @Override
    public String name() {
        return "menu";
    }

    @Override
    public boolean isMenu() {
        return true;
    }

    @Override
    public CommandData definition(Definitions definitions) {
        return definitions.userMenu(name());
    }

    @Override
    public void run(PendingInteraction interaction, Options options) {
        play.start(interaction, options, options.user(Input.Typed.TARGET));
    }
}
