package tictactoe.feature.records;

import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import tictactoe.common.Named;
import tictactoe.common.Refusal;
import tictactoe.common.Request;
import tictactoe.feature.Registry;
import tictactoe.platform.discord.ButtonHandler;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Command;
import tictactoe.platform.discord.Definitions;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.Options;
import tictactoe.platform.discord.PendingInteraction;
import tictactoe.policy.StartLimits;
import tictactoe.rules.Variant;
import tictactoe.text.Words;

/** {@code /stats}: a member's results here, on one board or on all that they have played. */
record StatsCommand(RecordStore records, List<Registry.StatLine> extras, StartLimits limits, Clock clock)
        implements Command {
    @Override
    public String name() {
        return "stats";
    }

    @Override
    public CommandData definition(Definitions definitions) {
        return definitions
                .slash(name())
                .addOptions(
                        definitions.option(OptionType.USER, "stats.member"),
                        definitions.choice("stats.board", "variant.", List.of(Variant.values())));
    }

    @Override
    public Map<Named, ButtonHandler> clicks() {
        return Map.of(RecordsAction.SHARE_STATS, this::share);
    }

    @Override
    public void run(PendingInteraction interaction, Options options) {
        Words words = interaction.words();
        Request request = interaction.request();
        long member = options.number("member").orElse(request.member());
        Optional<Variant> board = options.choice("board", Variant.class);
        RecordsView view = new RecordsView(words, clock.instant());
        Button share = new ButtonId(
                        RecordsAction.SHARE_STATS,
                        member,
                        0,
                        board.map(Variant::code).orElse(0))
                .button(ButtonStyle.SECONDARY, "share", words);
        Optional<String> text = stats(request, member, board, request.member(), view);
        boolean canShare = text.isPresent() && !isHidden(request, member);
        interaction.replyEphemeral(
                MessageBody.of(text.orElseGet(() -> view.none(member)), canShare ? List.of(share) : List.of()));
    }

    /** In public there is no "you" to have a score against. */
    private void share(PendingInteraction interaction, ButtonId id) {
        Optional<Refusal> objection = limits.admitShare(interaction.request());
        if (objection.isPresent()) {
            interaction.refuse(objection.get());
            return;
        }
        long member = id.subject();
        RecordsView view = new RecordsView(interaction.publicWords(), clock.instant());
        Optional<String> text = stats(interaction.request(), member, Variant.withCode(id.argument()), member, view);
        interaction.share(MessageBody.of(text.orElseGet(() -> view.none(member))));
    }

    private Optional<String> stats(
            Request request, long member, Optional<Variant> board, long caller, RecordsView view) {
        boolean hidden = isHidden(request, member);
        List<Stats> boards = board.map(List::of).orElse(List.of(Variant.values())).stream()
                .map(variant -> records.stats(request.guild(), variant, member, caller))
                .map(stats -> hidden ? stats.onlyAgainstCaller() : stats)
                .toList();
        List<String> head = hidden
                ? List.of()
                : extras.stream()
                        .flatMap(extra -> extra.of(request.guild(), member, view.words()).stream())
                        .toList();
        return view.stats(member, head, boards);
    }

    /** What someone played in their other private chats is theirs alone. */
    private static boolean isHidden(Request request, long member) {
        return !request.venue().isGuild() && member != request.member();
    }
}
