package tictactoe.feature.ladder;

import java.util.List;
import java.util.Map;
import tictactoe.feature.Leaderboard;
import tictactoe.feature.Table;
import tictactoe.platform.discord.Markup;
import tictactoe.rules.Variant;
import tictactoe.text.GameText;
import tictactoe.text.RungText;
import tictactoe.text.Words;

/** Members by the highest rung that they have cleared, and then by who got there first. */
record LadderTable(ClimbStore climbs) implements Table {
    @Override
    public String id() {
        return "ladder";
    }

    @Override
    public int code() {
        return 3;
    }

    @Override
    public Page page(Variant board, Leaderboard.Query query, Words words) {
        Leaderboard<Summit> page = climbs.leaderboard(board, query);
        return new Page(
                words.say("leaderboard.ladder", Map.of("board", new GameText(words, board).name())),
                page.worded(summit -> entry(summit, words)),
                page.callersRank(words),
                List.of(words.say("leaderboard.ladder-rule")),
                words.say("leaderboard.ladder-empty"));
    }

    private static String entry(Summit summit, Words words) {
        return summit.rung().face() + " **" + new RungText(words).place(summit.rung()) + "**\n"
                + Markup.small(words.direction().line(Markup.relative(summit.reachedAt())));
    }
}
