package tictactoe.feature.records;

import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import tictactoe.feature.Leaderboard;
import tictactoe.feature.Table;
import tictactoe.game.Score;
import tictactoe.platform.discord.Markup;
import tictactoe.rules.Variant;
import tictactoe.text.GameText;
import tictactoe.text.Words;

/** Members by their points this month. */
record MonthTable(RecordStore store) implements Table {
    private static final int WINNERS_NAMED = 10;

    static YearMonth monthOf(Instant time) {
        return YearMonth.from(time.atZone(ZoneOffset.UTC));
    }

    @Override
    public String id() {
        return "month";
    }

    @Override
    public int code() {
        return 1;
    }

    @Override
    public Page page(Variant board, Leaderboard.Query query, Words words) {
        YearMonth month = monthOf(query.now());
        Leaderboard<Score> page = store.month(board, month, query);
        List<Long> winners = store.monthLeaders(query.guild(), board, month.minusMonths(1));
        return new Page(
                words.say("leaderboard.month", Map.of("month", month, "board", new GameText(words, board).name()))
                        + lastWinners(winners, words),
                page.worded(score -> "**" + score.tablePoints() + "**\n" + Markup.small(GameText.score(score, words))),
                page.callersRank(words),
                List.of(words.say("leaderboard.month-rule")),
                words.say("leaderboard.month-empty"));
    }

    private static String lastWinners(List<Long> winners, Words words) {
        if (winners.isEmpty()) {
            return "";
        }
        return "\n"
                + words.say(
                        "leaderboard.last-winner",
                        Map.of(
                                "member",
                                Markup.someOf(
                                        winners.stream().limit(WINNERS_NAMED).toList(), winners.size())));
    }
}
