package tictactoe.feature.help;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import tictactoe.common.Named;
import tictactoe.feature.Registry;
import tictactoe.feature.play.PanelView;
import tictactoe.platform.discord.ButtonHandler;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Command;
import tictactoe.platform.discord.Definitions;
import tictactoe.platform.discord.Markup;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.Options;
import tictactoe.platform.discord.PendingInteraction;
import tictactoe.rules.Variant;
import tictactoe.text.CommandNames;
import tictactoe.text.Words;

/** {@code /help}: a few lines, and buttons that lead on. */
record HelpCommand(CommandNames names, Registry registry) implements Command {

    @Override
    public String name() {
        return "help";
    }

    @Override
    public CommandData definition(Definitions definitions) {
        return definitions.slash(name());
    }

    @Override
    public Map<Named, ButtonHandler> clicks() {
        return Map.of(HelpAction.COMMANDS, (interaction, id) -> listCommands(interaction));
    }

    @Override
    public void run(PendingInteraction interaction, Options options) {
        Words words = interaction.words();
        boolean plays = names.offers(CommandNames.MAIN);
        List<Button> buttons = new ArrayList<>();
        if (plays) {
            buttons.add(PanelView.opener(Variant.DEFAULT, ButtonStyle.PRIMARY, words));
        }
        for (Registry.Entry entry : registry.entries.offered()) {
            if (!entry.needsGuild()) {
                buttons.add(ButtonId.of(entry.action(), Variant.DEFAULT.code()).button(ButtonStyle.SECONDARY, words));
            }
        }
        buttons.add(ButtonId.of(HelpAction.COMMANDS, 0).button(ButtonStyle.SECONDARY, words));
        interaction.replyEphemeral(MessageBody.of(
                (plays ? words.say("help.play") + "\n" + words.say("ladder.about") + "\n" : "")
                        + words.say("help.stored"),
                buttons));
    }

    private void listCommands(PendingInteraction interaction) {
        Words words = interaction.words();
        interaction.replyEphemeral(MessageBody.of(words.say("help.commands")
                + registry.commands.stream()
                        .filter(command -> !command.isMenu())
                        .map(Command::name)
                        .filter(names::offers)
                        .map(name ->
                                "\n" + words.direction().line(words.direction().isolated("`/" + names.of(name) + "`"))
                                        + "\n" + Markup.small(words.say("command." + name)))
                        .collect(Collectors.joining())));
    }
}
