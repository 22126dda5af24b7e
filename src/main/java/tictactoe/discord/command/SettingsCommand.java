package tictactoe.discord.command;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.interactions.commands.CommandInteractionPayload;
import net.dv8tion.jda.api.interactions.commands.DefaultMemberPermissions;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import tictactoe.community.GuildChoices;
import tictactoe.community.Limit;
import tictactoe.discord.dispatch.PendingInteraction;
import tictactoe.discord.view.MessageBody;
import tictactoe.discord.view.SettingsView;
import tictactoe.engine.Level;
import tictactoe.game.Match;
import tictactoe.game.Refusal.Because;
import tictactoe.game.Result;
import tictactoe.service.admin.Settings;
import tictactoe.service.play.Matches;
import tictactoe.text.MarkChoice;

/** {@code /settings}: what moderators decide for their guild. */
public record SettingsCommand(Settings settings, Matches matches) implements Command {

    @Override
    public CommandData definition(Definitions parts) {
        return parts.slash("settings")
                .setDefaultPermissions(DefaultMemberPermissions.enabledFor(Permission.MANAGE_SERVER))
                .addSubcommands(
                        parts.subcommand("settings.show"),
                        parts.subcommand("settings.reset"),
                        parts.subcommand("settings.difficulty")
                                .addOptions(parts.choice("settings.difficulty.level", "level.", List.of(Level.values()))
                                        .setRequired(true)),
                        parts.subcommand("settings.language").addOptions(parts.language("settings.language.code")),
                        parts.subcommand("settings.marks")
                                .addOptions(
                                        parts.option(OptionType.STRING, "settings.marks.x")
                                                .setRequired(true),
                                        parts.option(OptionType.STRING, "settings.marks.o")
                                                .setRequired(true)),
                        parts.subcommand("settings.channel")
                                .addOptions(
                                        // Discord's schema has no type for media channels, so only no list of types
                                        // lets them in.
                                        parts.option(OptionType.CHANNEL, "settings.channel.channel")
                                                .setRequired(true),
                                        parts.option(OptionType.BOOLEAN, "settings.channel.allow")),
                        parts.subcommand("settings.role")
                                .addOptions(
                                        parts.option(OptionType.ROLE, "settings.role.role")
                                                .setRequired(true),
                                        parts.option(OptionType.BOOLEAN, "settings.role.allow")),
                        parts.subcommand("settings.limits")
                                .addOptions(Arrays.stream(Limit.values())
                                        .map(limit -> parts.option(OptionType.INTEGER, "settings.limits." + limit.id())
                                                .setRequiredRange(limit.min(), limit.max()))
                                        .toList()),
                        parts.subcommand("settings.end-games"));
    }

    @Override
    public boolean needsGuild() {
        return true;
    }

    @Override
    public void run(PendingInteraction interaction, CommandInteractionPayload input) {
        Options options = new Options(input);
        long guild = interaction.request().guild();

        // The command's own permission is only a default, which a guild can lift.
        if (!interaction
                .has(interaction.request().member(), Permission.MANAGE_SERVER)
                .orElse(false)) {
            interaction.refuse(Because.NOT_A_MODERATOR);
        } else if (options.subcommand().equals("end-games")) {
            endGames(interaction);
        } else if (input.getOptions().isEmpty() && !options.subcommand().equals("reset")) {
            interaction.replyEphemeral(new SettingsView(interaction.words()).of("settings.title", settings.of(guild)));
        } else {
            settings.change(guild, choices -> changed(choices, options))
                    .either(
                            next -> interaction.replyEphemeral(
                                    new SettingsView(interaction.words()).of("settings.saved", next)),
                            interaction::refuse);
        }
    }

    private void endGames(PendingInteraction interaction) {
        List<Match> ended = matches.cancelAll(interaction.request().channel());
        interaction.replyEphemeral(
                MessageBody.of(interaction.words().say("settings.ended", Map.of("count", ended.size()))));
    }

    private static Result<GuildChoices> changed(GuildChoices choices, Options options) {
        return switch (options.subcommand()) {
            case "reset" -> Result.of(GuildChoices.NONE);
            case "difficulty" ->
                Result.of(choices.withDifficulty(
                        options.choice("level", Level.class).orElseThrow()));
            case "language" -> Result.of(choices.withLanguage(options.text("code")));
            case "marks" ->
                MarkChoice.read(options.text("x"), options.text("o")).map(choices::withMarks);
            case "channel" ->
                choices.channels()
                        .with(options.id("channel"), options.flag("allow"))
                        .map(choices::withChannels);
            case "role" ->
                choices.roles().with(options.id("role"), options.flag("allow")).map(choices::withRoles);
            case "limits" -> withLimits(choices, options);
            default -> Result.refused(Because.UNKNOWN_COMMAND);
        };
    }

    private static Result<GuildChoices> withLimits(GuildChoices choices, Options options) {
        Result<GuildChoices> result = Result.of(choices);
        for (Limit limit : Limit.values()) {
            Optional<Long> given = options.get(limit.id()).map(OptionMapping::getAsLong);
            if (given.isPresent()) {
                long value = given.get();
                result = result.flatMap(next ->
                        Result.unless(limit.check(value), () -> Result.of(next.withLimit(limit, (int) value))));
            }
        }
        return result;
    }
}
