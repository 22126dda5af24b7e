package tictactoe.feature.rolecall;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.SubcommandData;
import tictactoe.common.Refusal;
import tictactoe.feature.SettingsPart;
import tictactoe.platform.discord.Channels;
import tictactoe.platform.discord.Definitions;
import tictactoe.platform.discord.Markup;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.Options;
import tictactoe.platform.discord.PendingInteraction;
import tictactoe.text.Words;

/** {@code /settings players}: the role that members take if they want to be called. */
record RoleSetting(PlayerRoles roles, Channels channels) implements SettingsPart {
    private enum RoleRefusal implements Refusal.Constant {
        EVERYONE_ROLE
    }

    @Override
    public String name() {
        return "players";
    }

    @Override
    public SubcommandData definition(Definitions definitions) {
        return definitions
                .subcommand("settings.players")
                .addOptions(definitions.option(OptionType.ROLE, "settings.players.role"));
    }

    @Override
    public void run(PendingInteraction interaction, Options options) {
        long guild = interaction.request().guild();
        Words words = interaction.words();
        if (!options.has("role")) {
            reset(guild);
            interaction.replyEphemeral(MessageBody.of(words.say("settings.players-off")));
            return;
        }
        long role = options.id("role");
        // The role @everyone has the guild's id.
        if (role == guild) {
            interaction.refuse(RoleRefusal.EVERYONE_ROLE);
            return;
        }
        roles.store().set(guild, role);
        interaction.replyEphemeral(MessageBody.of(String.join(
                "\n",
                withWarning(words.say("settings.players-on", Map.of("role", Markup.role(role))), guild, role, words))));
    }

    @Override
    public List<String> lines(long guild, Words words) {
        Optional<Long> role = roles.of(guild);
        String line =
                SettingsPart.line(name(), role.map(Markup::role).orElseGet(() -> words.say("settings.none")), words);
        return role.isPresent() ? withWarning(line, guild, role.get(), words) : List.of(line);
    }

    @Override
    public void reset(long guild) {
        roles.store().role(guild).ifPresent(role -> roles.store().unset(guild, role));
    }

    private List<String> withWarning(String line, long guild, long role, Words words) {
        return channels.barsMention(guild, role)
                ? List.of(line, "⚠️ " + words.say("settings.players-barred"))
                : List.of(line);
    }
}
