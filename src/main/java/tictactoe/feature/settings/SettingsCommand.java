package tictactoe.feature.settings;

import java.time.Clock;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.entities.channel.ChannelType;
import net.dv8tion.jda.api.interactions.commands.DefaultMemberPermissions;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import tictactoe.api.Services;
import tictactoe.common.Named;
import tictactoe.common.Result;
import tictactoe.common.Venue;
import tictactoe.feature.records.RecordsAction;
import tictactoe.lineup.Level;
import tictactoe.platform.discord.BasicRefusal;
import tictactoe.platform.discord.ButtonHandler;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Channels;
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
public record SettingsCommand(Services services, Channels channels, Clock clock) implements Command {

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
                        parts.subcommand("settings.member")
                                .addOptions(
                                        parts.option(OptionType.USER, "settings.member.member")
                                                .setRequired(true),
                                        parts.option(OptionType.BOOLEAN, "settings.member.allow")
                                                .setRequired(true)),
                        parts.subcommand("settings.puzzle")
                                .addOptions(parts.option(OptionType.CHANNEL, "settings.puzzle.channel")
                                        .setChannelTypes(
                                                ChannelType.TEXT, ChannelType.NEWS, ChannelType.GUILD_PUBLIC_THREAD)),
                        parts.subcommand("settings.clear-records")
                                .addOptions(parts.option(OptionType.USER, "settings.clear-records.member")),
                        parts.subcommand("settings.end-games"));
    }

    @Override
    public boolean needsGuild() {
        return true;
    }

    @Override
    public Map<Named, ButtonHandler> clicks() {
        return Map.of(RecordsAction.CLEAR_RECORDS, this::clearRecords);
    }

    @Override
    public void run(PendingInteraction interaction, Options options) {
        // The command's own permission is only a default, which a guild can lift.
        if (!interaction.isByModerator()) {
            interaction.refuse(BasicRefusal.NOT_A_MODERATOR);
            return;
        }
        long guild = interaction.request().guild();
        switch (options.subcommand()) {
            case "end-games" -> endGames(interaction);
            case "puzzle" -> setPuzzleChannel(interaction, options.number("channel"));
            case "clear-records" -> askToClear(interaction, options.number("member"));
            default -> {
                if (options.values().isEmpty() && !options.subcommand().equals("reset")) {
                    show(interaction, "settings.title", services.settings().of(guild));
                } else {
                    services.settings()
                            .change(guild, choices -> changed(choices, options))
                            .either(next -> saved(interaction, options, next), interaction::refuse);
                }
            }
        }
    }

    private void saved(PendingInteraction interaction, Options options, GuildSettings next) {
        if (options.subcommand().equals("reset")) {
            services.puzzles().stopPosting(interaction.request().guild());
        }
        switch (options.subcommand()) {
            case "channel", "role", "reset" ->
                interaction.replyEphemeral(new SettingsView(interaction.words())
                        .whoMayPlay(next.chosen(), options.subcommand().equals("reset")));
            case "member" ->
                tell(
                        interaction,
                        options.flag("allow").orElseThrow() ? "settings.member-allowed" : "settings.member-denied",
                        Map.of("member", Markup.member(options.id("member"))));
            default -> show(interaction, "settings.saved", next);
        }
    }

    private void show(PendingInteraction interaction, String titleKey, GuildSettings settings) {
        long guild = interaction.request().guild();
        Optional<Long> channel = services.puzzles().channel(guild);
        boolean barred = channel.isPresent()
                && (channels.barsBot(channel.get()) || services.puzzles().isRefused(guild));
        interaction.replyEphemeral(new SettingsView(interaction.words()).of(titleKey, settings, channel, barred));
    }

    private void setPuzzleChannel(PendingInteraction interaction, Optional<Long> wanted) {
        Venue here = interaction.challengeRequest().venue();
        if (wanted.isEmpty()) {
            services.puzzles().stopPosting(here.guild());
            tell(interaction, "settings.puzzle-off", Map.of());
            return;
        }
        long channel = wanted.get();
        interaction.objectionToPostingIn(channel).ifPresentOrElse(interaction::refuse, () -> {
            services.puzzles().postIn(new Venue(channel, here.guild(), true, here.locale()));
            tell(interaction, "settings.puzzle-on", Map.of("channel", Markup.channel(channel)));
        });
    }

    private static void askToClear(PendingInteraction interaction, Optional<Long> member) {
        Words words = interaction.words();
        interaction.replyEphemeral(MessageBody.of(
                words.say(
                        member.isPresent() ? "settings.clear-member-ask" : "settings.clear-ask",
                        Map.of("member", member.map(Markup::member).orElse(""))),
                List.of(ButtonId.of(RecordsAction.CLEAR_RECORDS, member.orElse(0L))
                        .button(ButtonStyle.DANGER, "confirm", words))));
    }

    private void clearRecords(PendingInteraction interaction, ButtonId id) {
        if (!interaction.isByModerator()) {
            interaction.refuse(BasicRefusal.NOT_A_MODERATOR);
            return;
        }
        services.records()
                .clear(
                        interaction.request().guild(),
                        Optional.of(id.subject()).filter(member -> member != 0),
                        clock.instant());
        interaction.rewrite(MessageBody.of(interaction.words().say("settings.cleared")));
    }

    private static void tell(PendingInteraction interaction, String key, Map<String, ?> values) {
        interaction.replyEphemeral(MessageBody.of(interaction.words().say(key, values)));
    }

    private void endGames(PendingInteraction interaction) {
        long channel = interaction.request().channel();
        services.tournaments().runningIn(channel).ifPresent(services.tournaments()::close);
        tell(
                interaction,
                "settings.ended",
                Map.of("count", services.matches().cancelAll(channel).size()));
    }

    private static Result<GuildChoices> changed(GuildChoices choices, Options options) {
        return switch (options.subcommand()) {
            case "reset" -> Result.of(choices.reset());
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
