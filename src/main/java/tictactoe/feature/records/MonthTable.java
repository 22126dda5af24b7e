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
        String lastWinner = store.monthLeader(query.guild(), board, month.minusMonths(1))
                .map(member -> "\n" + words.say("leaderboard.last-winner", Map.of("member", Markup.member(member))))
                .orElse("");
        return new Page(
                words.say("leaderboard.month", Map.of("month", month, "board", board.id())) + lastWinner,
                page.worded(score -> "**" + score.tablePoints() + "** · " + GameText.score(score, words)),
                page.callersRank(words),
                List.of(words.say("leaderboard.month-rule")),
                words.say("leaderboard.month-empty"));
    }
}
