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
import tictactoe.feature.RecentCounts;
import tictactoe.feature.Registry;
import tictactoe.feature.Table;
import tictactoe.match.Matches;
import tictactoe.platform.discord.BasicRefusal;
import tictactoe.platform.discord.ButtonHandler;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Command;
import tictactoe.platform.discord.Definitions;
import tictactoe.platform.discord.Options;
import tictactoe.platform.discord.PendingInteraction;
import tictactoe.policy.StartLimits;
import tictactoe.rules.Variant;
import tictactoe.text.Words;

/** {@code /leaderboard}: one of the guild's tables, a page at a time. */
record LeaderboardCommand(
        Registry.Offers<Table> tables, Matches matches, StartLimits limits, Clock clock, RecentCounts counts)
        implements Command {
    @Override
    public String name() {
        return "leaderboard";
    }

    @Override
    public CommandData definition(Definitions definitions) {
        return definitions
                .slash(name())
                .addOptions(
                        definitions.choice("leaderboard.board", "variant.", List.of(Variant.values())),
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
                this::turnTo,
                RecordsAction.PICK_TABLE,
                this::turnTo,
                RecordsAction.PICK_TABLE_BOARD,
                this::turnTo,
                RecordsAction.SHARE_TABLE,
                this::share);
    }

    /** The board is the caller's last, if they name none. Whatever is still open is chosen so that the table has members. */
    @Override
    public void run(PendingInteraction interaction, Options options) {
        Request request = interaction.request();
        Optional<Variant> board = options.choice("board", Variant.class).or(() -> matches.lastBoardOf(request));
        List<Table> candidates = options.get("table")
                .flatMap(this::table)
                .map(List::of)
                .orElseGet(() -> inOrder()
                        .filter(table -> table.isByBoard() || board.isEmpty())
                        .toList());
        List<Variant> boards = board.map(List::of).orElse(List.of(Variant.values()));
        Leaderboard.Query query = query(request, 0);
        Words words = interaction.words();
        LeaderboardView view = candidates.stream()
                .flatMap(table -> boards.stream()
                        .limit(table.isByBoard() ? boards.size() : 1)
                        .map(each -> LeaderboardView.of(table, each, query, words)))
                .filter(LeaderboardView::hasMembers)
                .findFirst()
                .orElseGet(() -> LeaderboardView.of(candidates.get(0), boards.get(0), query, words));
        interaction.replyEphemeral(view.forCaller(inOrder().toList()));
    }

    private void turnTo(PendingInteraction interaction, ButtonId id) {
        named(interaction, id, interaction.words())
                .map(view -> view.forCaller(inOrder().toList()))
                .either(interaction::rewrite, interaction::refuse);
    }

    private void share(PendingInteraction interaction, ButtonId id) {
        Result.unless(limits.admitShare(interaction.request()), () -> named(interaction, id, interaction.publicWords()))
                .map(LeaderboardView::shared)
                .either(interaction::share, interaction::refuse);
    }

    /** The page in an id, but for what has just been picked in its menu. */
    private Result<LeaderboardView> named(PendingInteraction interaction, ButtonId id, Words words) {
        Optional<Variant> board = id.is(RecordsAction.PICK_TABLE_BOARD)
                ? interaction.picked().flatMap(picked -> Named.find(Variant.class, picked))
                : Variant.withCode(id.subject());
        Optional<Table> table = id.is(RecordsAction.PICK_TABLE)
                ? interaction.picked().flatMap(this::table)
                : inOrder().filter(each -> each.code() == id.turn()).findFirst();
        if (board.isEmpty() || table.isEmpty()) {
            return Result.refused(BasicRefusal.UNKNOWN_BUTTON);
        }
        return Result.of(
                LeaderboardView.of(table.get(), board.get(), query(interaction.request(), id.argument()), words));
    }

    private Leaderboard.Query query(Request request, int page) {
        return new Leaderboard.Query(request.guild(), page, request.member(), clock.instant(), counts);
    }

    private Optional<Table> table(String id) {
        return inOrder().filter(each -> each.id().equals(id)).findFirst();
    }

    private Stream<Table> inOrder() {
        return tables.offered().stream().sorted(Comparator.comparingInt(Table::code));
    }
}
