package tictactoe.discord.command;

import java.util.Optional;
import net.dv8tion.jda.api.interactions.commands.CommandInteractionPayload;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import net.dv8tion.jda.api.interactions.commands.context.UserContextInteraction;
import tictactoe.discord.dispatch.Opponent;
import tictactoe.discord.dispatch.PendingInteraction;

/** "Play tic-tac-toe" in a member's menu: {@code /tictactoe} with them as the opponent. */
public record PlayMenu(PlayCommand play) implements Command {
    @Override
    public CommandData definition(Definitions definitions) {
        return definitions.userMenu("menu");
    }

    @Override
    public void run(PendingInteraction interaction, CommandInteractionPayload input) {
        UserContextInteraction menu = (UserContextInteraction) input;
        play.start(interaction, new Options(input), Optional.of(Opponent.of(menu.getTarget())));
    }
}
