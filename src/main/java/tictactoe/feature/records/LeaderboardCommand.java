package tictactoe.feature.records;

import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import tictactoe.common.Named;
import tictactoe.common.Request;
import tictactoe.common.Result;
import tictactoe.feature.Leaderboard;
import tictactoe.feature.Registry;
import tictactoe.feature.Table;
import tictactoe.platform.discord.BasicRefusal;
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

/** {@code /leaderboard}: one of the guild's tables, a page at a time. */
record LeaderboardCommand(Registry.Offers<Table> tables, StartLimits limits, Clock clock) implements Command {
    @Override
    public String name() {
        return "leaderboard";
    }

    @Override
    public CommandData definition(Definitions definitions) {
        return definitions
                .slash(name())
                .addOptions(
                        definitions.choice("leaderboard.board", List.of(Variant.values())),
                        definitions.choiceOfIds(
                                "leaderboard.table",
                                "table.",
                                inOrder().map(Table::id).toList()));
    }

    @Override
    public boolean needsGuild() {
        return true;
    }

    @Override
    public Map<Named, ButtonHandler> clicks() {
        return Map.of(
                RecordsAction.LEADERBOARD,
                        (interaction, id) ->
                                named(interaction, id, false).either(interaction::rewrite, interaction::refuse),
                RecordsAction.SHARE_TABLE,
                        (interaction, id) -> Result.unless(
                                        limits.admitShare(interaction.request()), () -> named(interaction, id, true))
                                .either(interaction::share, interaction::refuse));
    }

    @Override
    public void run(PendingInteraction interaction, Options options) {
        String wanted = options.get("table").orElse("");
        Table table = inOrder()
                .filter(each -> each.id().equals(wanted))
                .findFirst()
                .orElseGet(() -> inOrder().findFirst().orElseThrow());
        interaction.replyEphemeral(page(
                interaction.request(),
                new LeaderboardView(
                        table,
                        options.choice("board", Variant.class).orElse(Variant.DEFAULT),
                        interaction.words(),
                        false),
                0));
    }

    private Result<MessageBody> named(PendingInteraction interaction, ButtonId id, boolean shared) {
        Optional<Variant> board = Variant.withCode(id.subject());
        Optional<Table> table =
                inOrder().filter(each -> each.code() == id.turn()).findFirst();
        if (board.isEmpty() || table.isEmpty()) {
            return Result.refused(BasicRefusal.UNKNOWN_BUTTON);
        }
        Words words = shared ? interaction.publicWords() : interaction.words();
        return Result.of(page(
                interaction.request(), new LeaderboardView(table.get(), board.get(), words, shared), id.argument()));
    }

    private MessageBody page(Request request, LeaderboardView view, int page) {
        return view.body(new Leaderboard.Query(request.guild(), page, request.member(), clock.instant()));
    }

    private Stream<Table> inOrder() {
        return tables.offered().stream().sorted(Comparator.comparingInt(Table::code));
    }
}
