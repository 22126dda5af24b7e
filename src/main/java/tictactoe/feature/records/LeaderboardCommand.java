package tictactoe.feature.records;

import java.time.Clock;
import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import tictactoe.common.Named;
import tictactoe.common.Request;
import tictactoe.common.Result;
import tictactoe.feature.Leaderboard;
import tictactoe.feature.Leaderboard.Table;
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

/** {@code /leaderboard}: one of the guild's tables, a page at a time. */
public record LeaderboardCommand(RecordStore records, StartLimits limits, Clock clock) implements Command {
    @Override
    public CommandData definition(Definitions definitions) {
        return definitions
                .slash("leaderboard")
                .addOptions(
                        definitions.choice("leaderboard.board", List.of(Variant.values())),
                        definitions.choice("leaderboard.table", "table.", List.of(Table.values())));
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
                                        limits.admitExtra(interaction.request()), () -> named(interaction, id, true))
                                .either(interaction::share, interaction::refuse));
    }

    @Override
    public void run(PendingInteraction interaction, Options options) {
        Table table = options.choice("table", Table.class).orElse(Table.RATING);
        interaction.replyEphemeral(page(
                interaction.request(), new LeaderboardView(table, options.board(), interaction.words(), false), 0));
    }

    private Result<MessageBody> named(PendingInteraction interaction, ButtonId id, boolean shared) {
        return Variant.withCode(id.subject())
                .filter(board -> id.turn() < Table.values().length)
                .map(board -> new LeaderboardView(
                        List.of(Table.values()).get(id.turn()),
                        board,
                        shared ? interaction.publicWords() : interaction.words(),
                        shared))
                .map(view -> Result.of(page(interaction.request(), view, id.argument())))
                .orElse(Result.refused(BasicRefusal.UNKNOWN_BUTTON));
    }

    private MessageBody page(Request request, LeaderboardView view, int page) {
        Instant now = clock.instant();
        Leaderboard.Query query = new Leaderboard.Query(request.guild(), page, request.member(), now);
        YearMonth month = YearMonth.from(now.atZone(ZoneOffset.UTC));
        return switch (view.table()) {
            case RATING -> view.ratings(records.ratings(view.board(), query), now);
            case MONTH ->
                view.month(
                        month,
                        records.month(view.board(), month, query),
                        records.monthLeader(request.guild(), view.board(), month.minusMonths(1)));
            case PUZZLES -> view.streaks(records.streaks(query));
        };
    }
}
