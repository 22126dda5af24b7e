package tictactoe.discord.command;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.interactions.commands.CommandInteractionPayload;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import tictactoe.discord.dispatch.PendingInteraction;
import tictactoe.discord.view.MessageBody;
import tictactoe.rules.Variant;
import tictactoe.text.GameText;
import tictactoe.text.Words;

/** {@code /help}. */
public final class HelpCommand implements Command {
    private static final List<String> COMMANDS =
            List.of("tictactoe", "difficulty", "watch", "stats", "leaderboard", "preferences", "settings", "help");

    @Override
    public CommandData definition(Definitions definitions) {
        return definitions.slash("help");
    }

    @Override
    public void run(PendingInteraction interaction, CommandInteractionPayload input) {
        Words words = interaction.words();
        String commands = COMMANDS.stream()
                .map(name -> "`/" + name + "` " + words.say("command." + name))
                .collect(Collectors.joining("\n"));
        interaction.replyEphemeral(MessageBody.of(String.join(
                "\n",
                words.say("help.play"),
                words.say("help.board-list"),
                Stream.of(Variant.values())
                        .map(board -> "**" + board.id() + "** " + new GameText(words, board).rule())
                        .collect(Collectors.joining("\n")),
                words.say("help.commands"),
                commands,
                words.say("help.stored"))));
    }
}
