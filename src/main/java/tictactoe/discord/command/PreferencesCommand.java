package tictactoe.discord.command;

import java.util.List;
import java.util.Map;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.interactions.commands.CommandInteractionPayload;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import tictactoe.community.ServerSettings;
import tictactoe.discord.reply.Exchange;
import tictactoe.discord.reply.Painter;
import tictactoe.discord.view.ButtonId;
import tictactoe.discord.view.ButtonId.Action;
import tictactoe.discord.view.Card;
import tictactoe.game.Refusal.Because;
import tictactoe.game.Table;
import tictactoe.service.Members;
import tictactoe.text.Words;

/** {@code /preferences}: what a member decides for every server. */
public record PreferencesCommand(Members members, Painter painter) implements Command {
    @Override
    public CommandData definition(Definitions definitions) {
        return definitions
                .slash("preferences")
                .addSubcommands(
                        definitions
                                .subcommand("preferences.challenges")
                                .addOptions(definitions
                                        .option(OptionType.BOOLEAN, "preferences.challenges.allow")
                                        .setRequired(true)),
                        definitions
                                .subcommand("preferences.language")
                                .addOptions(definitions.language("preferences.language.code")),
                        definitions.subcommand("preferences.forget"));
    }

    @Override
    public Map<Action, Click> clicks() {
        return Map.of(Action.CONFIRM, this::forget);
    }

    @Override
    public void run(Exchange exchange, CommandInteractionPayload input) {
        Options options = new Options(input);
        long member = exchange.request().member();
        switch (options.subcommand()) {
            case "challenges" -> {
                boolean allow = options.flag("allow").orElseThrow();
                members.setAcceptsChallenges(member, allow);
                exchange.tell(Card.of(
                        exchange.words().say(allow ? "preferences.challenges-on" : "preferences.challenges-off")));
            }
            case "language" -> {
                String code = options.text("code");
                members.setLanguage(member, code);
                exchange.tell(Card.of(exchange.words()
                        .say(
                                code.equals(ServerSettings.AUTO)
                                        ? "preferences.language-auto"
                                        : "preferences.language-set")));
            }
            case "forget" -> {
                Words words = exchange.words();
                exchange.tell(Card.of(
                        words.say("preferences.forget-ask"),
                        List.of(ButtonId.of(Action.CONFIRM, member).button(ButtonStyle.DANGER, words))));
            }
            default -> exchange.refuse(Because.UNKNOWN_COMMAND);
        }
    }

    private void forget(Exchange exchange, ButtonId id) {
        if (id.subject() != exchange.request().member()) {
            exchange.refuse(Because.UNKNOWN_BUTTON);
            return;
        }
        // Their language is about to be forgotten too.
        Words words = exchange.words();
        List<Table> ended = members.forget(id.subject());
        exchange.rewrite(Card.of(words.say("preferences.forgotten")));
        ended.forEach(painter::repaint);
    }
}
