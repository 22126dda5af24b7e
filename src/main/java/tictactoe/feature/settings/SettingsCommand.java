package tictactoe.feature.settings;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.interactions.commands.DefaultMemberPermissions;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import tictactoe.common.Named;
import tictactoe.common.Result;
import tictactoe.feature.Core;
import tictactoe.feature.Registry;
import tictactoe.feature.SettingsPart;
import tictactoe.feature.tournament.TournamentFeature;
import tictactoe.lineup.Level;
import tictactoe.platform.discord.BasicRefusal;
import tictactoe.platform.discord.ButtonHandler;
import tictactoe.platform.discord.Command;
import tictactoe.platform.discord.Definitions;
import tictactoe.platform.discord.Markup;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.Options;
import tictactoe.platform.discord.PendingInteraction;
import tictactoe.policy.GuildChoices;
import tictactoe.policy.GuildSettings;
import tictactoe.policy.Limit;
import tictactoe.text.Words;

/** {@code /settings}: what moderators decide for their guild. */
record SettingsCommand(Core core, Registry.Offers<SettingsPart> extras) implements Command {

    @Override
    public String name() {
        return "settings";
    }

    @Override
    public CommandData definition(Definitions parts) {
        return parts.slash(name())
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
                        parts.subcommand("settings.solo")
                                .addOptions(parts.option(OptionType.BOOLEAN, "settings.solo.private")
                                        .setRequired(true)),
                        parts.subcommand("settings.member")
                                .addOptions(
                                        parts.option(OptionType.USER, "settings.member.member")
                                                .setRequired(true),
                                        parts.option(OptionType.BOOLEAN, "settings.member.allow")
                                                .setRequired(true)))
                .addSubcommands(extras.offered().stream()
                        .map(extra -> extra.definition(parts))
                        .toList())
                .addSubcommands(parts.subcommand("settings.end-games"));
    }

    @Override
    public boolean needsGuild() {
        return true;
    }

    @Override
    public Map<Named, ButtonHandler> clicks() {
        return Map.of(SettingsAction.RESET_SETTINGS, (interaction, id) -> reset(interaction));
    }

    @Override
    public void run(PendingInteraction interaction, Options options) {
        // The command's own permission is only a default, which a guild can lift.
        if (!interaction.isByModerator()) {
            interaction.refuse(BasicRefusal.NOT_A_MODERATOR);
            return;
        }
        long guild = interaction.request().guild();
        String name = options.subcommand();
        Optional<SettingsPart> extra = extras.offered().stream()
                .filter(part -> part.name().equals(name))
                .findFirst();
        if (extra.isPresent()) {
            extra.get().run(interaction, options);
        } else if (name.equals("end-games")) {
            endGames(interaction);
        } else if (name.equals("reset")) {
            interaction.replyEphemeral(new SettingsView(interaction.words())
                    .askToReset(core.settings().of(guild), linesOfParts(interaction)));
        } else if (options.values().isEmpty()) {
            show(interaction, "settings.title", core.settings().of(guild));
        } else {
            core.settings()
                    .change(guild, choices -> changed(choices, options))
                    .either(next -> saved(interaction, options, next), interaction::refuse);
        }
    }

    /** The permission may have been taken away since the question was asked. */
    private void reset(PendingInteraction interaction) {
        if (!interaction.isByModerator()) {
            interaction.refuse(BasicRefusal.NOT_A_MODERATOR);
            return;
        }
        long guild = interaction.request().guild();
        extras.offered().forEach(extra -> extra.reset(guild));
        SettingsView view = new SettingsView(interaction.words());
        core.settings()
                .change(guild, choices -> Result.of(choices.reset()))
                .map(next -> view.whoMayPlay("settings.reset", next.chosen()))
                .either(interaction::rewrite, interaction::refuse);
    }

    private void saved(PendingInteraction interaction, Options options, GuildSettings next) {
        switch (options.subcommand()) {
            case "channel", "role" ->
                interaction.replyEphemeral(
                        new SettingsView(interaction.words()).whoMayPlay("settings.saved", next.chosen()));
            case "member" ->
                tell(
                        interaction,
                        options.flag("allow").orElseThrow() ? "settings.member-allowed" : "settings.member-denied",
                        Map.of("member", Markup.member(options.id("member"))));
            default -> show(interaction, "settings.saved", next);
        }
    }

    private void show(PendingInteraction interaction, String titleKey, GuildSettings settings) {
        interaction.replyEphemeral(
                new SettingsView(interaction.words()).of(titleKey, settings, linesOfParts(interaction)));
    }

    private List<String> linesOfParts(PendingInteraction interaction) {
        Words words = interaction.words();
        return extras.offered().stream()
                .flatMap(extra -> extra.lines(interaction.request().guild(), words).stream())
                .toList();
    }

    private static void tell(PendingInteraction interaction, String key, Map<String, ?> values) {
        interaction.replyEphemeral(MessageBody.of(interaction.words().say(key, values)));
    }

    private void endGames(PendingInteraction interaction) {
        long channel = interaction.request().channel();
        TournamentFeature.closeIn(core, channel);
        tell(
                interaction,
                "settings.ended",
                Map.of("count", core.matches().cancelAll(channel).size()));
    }

    private static Result<GuildChoices> changed(GuildChoices choices, Options options) {
        return switch (options.subcommand()) {
            case "member" ->
                choices.withMember(options.id("member"), options.flag("allow").orElseThrow());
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
            case "solo" ->
                Result.of(choices.withPrivateSolo(options.flag("private").orElseThrow()));
            case "limits" -> withLimits(choices, options);
            default -> Result.refused(BasicRefusal.UNKNOWN_COMMAND);
        };
    }

    private static Result<GuildChoices> withLimits(GuildChoices choices, Options options) {
        Result<GuildChoices> result = Result.of(choices);
        for (Limit limit : Limit.values()) {
            Optional<Long> given = options.number(limit.id());
            if (given.isPresent()) {
                long value = given.get();
                result = result.flatMap(next ->
                        Result.unless(limit.check(value), () -> Result.of(next.withLimit(limit, (int) value))));
            }
        }
        return result;
    }
}
