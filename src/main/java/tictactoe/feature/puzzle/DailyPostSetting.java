package tictactoe.feature.puzzle;

import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.dv8tion.jda.api.entities.channel.ChannelType;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.SubcommandData;
import tictactoe.common.Refusal;
import tictactoe.common.Venue;
import tictactoe.feature.SettingsPart;
import tictactoe.platform.discord.Channels;
import tictactoe.platform.discord.Definitions;
import tictactoe.platform.discord.Markup;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.Options;
import tictactoe.platform.discord.PendingInteraction;
import tictactoe.text.Words;

/** {@code /settings puzzle}: where the daily puzzle is posted. */
record DailyPostSetting(DailyPostStore store, Channels channels, Clock clock) implements SettingsPart {
    @Override
    public String name() {
        return "puzzle";
    }

    @Override
    public SubcommandData definition(Definitions definitions) {
        return definitions
                .subcommand("settings.puzzle")
                .addOptions(definitions
                        .option(OptionType.CHANNEL, "settings.puzzle.channel")
                        .setChannelTypes(ChannelType.TEXT, ChannelType.NEWS, ChannelType.GUILD_PUBLIC_THREAD));
    }

    @Override
    public void run(PendingInteraction interaction, Options options) {
        Venue here = interaction.challengeRequest().venue();
        Words words = interaction.words();
        if (!options.has("channel")) {
            store.stopPosting(here.guild());
            interaction.replyEphemeral(MessageBody.of(words.say("settings.puzzle-off")));
            return;
        }
        long channel = options.id("channel");
        Optional<Refusal> objection = interaction.objectionToPostingIn(channel);
        if (objection.isPresent()) {
            interaction.refuse(objection.get());
            return;
        }
        store.postIn(new Venue(channel, here.guild(), true, here.locale()), PuzzleCalendar.dayOf(clock.instant()));
        interaction.replyEphemeral(
                MessageBody.of(words.say("settings.puzzle-on", Map.of("channel", Markup.channel(channel)))));
    }

    @Override
    public List<String> lines(long guild, Words words) {
        Optional<Long> channel = store.channel(guild);
        String line = SettingsPart.line(
                name(), channel.map(Markup::channel).orElseGet(() -> words.say("settings.none")), words);
        boolean cannotPost = channel.isPresent() && (channels.barsBot(channel.get()) || store.isRefused(guild));
        return cannotPost ? List.of(line, "⚠️ " + words.say("settings.puzzle-refused")) : List.of(line);
    }

    @Override
    public void reset(long guild) {
        store.stopPosting(guild);
    }
}
