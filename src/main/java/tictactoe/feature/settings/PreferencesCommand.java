package tictactoe.feature.settings;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import tictactoe.common.Named;
import tictactoe.feature.Erasure;
import tictactoe.platform.discord.BasicRefusal;
import tictactoe.platform.discord.ButtonHandler;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Command;
import tictactoe.platform.discord.Definitions;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.Options;
import tictactoe.platform.discord.PendingInteraction;
import tictactoe.policy.MemberStore;
import tictactoe.text.Languages;
import tictactoe.text.Words;

/** {@code /preferences}: what a member decides for every guild. */
record PreferencesCommand(MemberStore members, Erasure erasure) implements Command {
    @Override
    public String name() {
        return "preferences";
    }

    @Override
    public CommandData definition(Definitions definitions) {
        return definitions
                .slash(name())
                .addSubcommands(
                        definitions
                                .subcommand("preferences.challenges")
                                .addOptions(definitions
                                        .option(OptionType.BOOLEAN, "preferences.challenges.allow")
                                        .setRequired(true)),
                        definitions
                                .subcommand("preferences.language")
                                .addOptions(definitions.language("preferences.language.code")),
                        definitions
                                .subcommand("preferences.reminders")
                                .addOptions(definitions
                                        .option(OptionType.BOOLEAN, "preferences.reminders.allow")
                                        .setRequired(true)),
                        definitions.subcommand("preferences.forget"));
    }

    @Override
    public Map<Named, ButtonHandler> clicks() {
        return Map.of(SettingsAction.CONFIRM, this::forget);
    }

    @Override
    public void run(PendingInteraction interaction, Options options) {
        long member = interaction.request().member();
        switch (options.subcommand()) {
            case "challenges" -> {
                boolean allow = options.flag("allow").orElseThrow();
                members.setAcceptsChallenges(member, allow);
                tell(interaction, allow ? "preferences.challenges-on" : "preferences.challenges-off");
            }
            case "reminders" -> {
                boolean allow = options.flag("allow").orElseThrow();
                members.setWantsReminders(member, allow);
                tell(interaction, allow ? "preferences.reminders-on" : "preferences.reminders-off");
            }
            case "language" -> {
                String code = options.text("code");
                members.setLanguage(member, code);
                tell(
                        interaction,
                        code.equals(Languages.AUTO) ? "preferences.language-auto" : "preferences.language-set");
            }
            case "forget" -> {
                Words words = interaction.words();
                interaction.replyEphemeral(MessageBody.of(
                        words.say("preferences.forget-ask"),
                        List.of(ButtonId.of(SettingsAction.CONFIRM, member).button(ButtonStyle.DANGER, words))));
            }
            default -> interaction.refuse(BasicRefusal.UNKNOWN_COMMAND);
        }
    }

    private static void tell(PendingInteraction interaction, String key) {
        interaction.replyEphemeral(MessageBody.of(interaction.words().say(key)));
    }

    private void forget(PendingInteraction interaction, ButtonId id) {
        if (id.subject() != interaction.request().member()) {
            interaction.refuse(BasicRefusal.UNKNOWN_BUTTON);
            return;
        }
        // Their language is about to be forgotten too.
        Words words = interaction.words();
        Consumer<CompletableFuture<Boolean>> answer = erased -> interaction.rewriteWhenReady(erased.thenApply(
                done -> MessageBody.of(words.say(done ? "preferences.forgotten" : "preferences.forgetting"))));
        interaction.answerThrough(caller ->
                erasure.memberInBackground(id.subject(), caller.venue().channel(), answer));
    }
}
