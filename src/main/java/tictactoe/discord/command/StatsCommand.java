package tictactoe.discord.command;

import java.time.Clock;
import java.util.List;
import net.dv8tion.jda.api.interactions.commands.CommandInteractionPayload;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import tictactoe.community.Stats;
import tictactoe.discord.dispatch.PendingInteraction;
import tictactoe.discord.view.RecordsView;
import tictactoe.rules.Variant;
import tictactoe.service.Request;
import tictactoe.service.store.RecordStore;

/** {@code /stats}: a member's results here, on one board or on all that they have played. */
public record StatsCommand(RecordStore records, Clock clock) implements Command {
    @Override
    public CommandData definition(Definitions definitions) {
        return definitions
                .slash("stats")
                .addOptions(
                        definitions.option(OptionType.USER, "stats.member"),
                        definitions.choice("stats.board", List.of(Variant.values())));
    }

    @Override
    public void run(PendingInteraction interaction, CommandInteractionPayload input) {
        Options options = new Options(input);
        Request request = interaction.request();
        long member = options.get("member").map(OptionMapping::getAsLong).orElse(request.member());
        // What someone played in their other private chats is theirs alone.
        boolean hidden = !request.venue().isGuild() && member != request.member();
        List<Stats> boards =
                options.choice("board", Variant.class).map(List::of).orElse(List.of(Variant.values())).stream()
                        .map(variant -> records.stats(request.guild(), variant, member, request.member()))
                        .map(stats -> hidden ? stats.onlyAgainstCaller() : stats)
                        .toList();
        interaction.replyEphemeral(new RecordsView(interaction.words(), clock.instant()).stats(member, boards));
    }
}
