package tictactoe.feature.puzzle;

import java.util.List;
import tictactoe.feature.Leaderboard;
import tictactoe.feature.Table;
import tictactoe.rules.Variant;
import tictactoe.text.Words;

/** The streaks that are still going, of those who have solved a puzzle on the guild. */
record StreakTable(PuzzleStore store) implements Table {
    record Entry(int streak, int firstTries) {}

    @Override
    public String id() {
        return "puzzles";
    }

    @Override
    public int code() {
        return 2;
    }

    @Override
    public boolean isByBoard() {
        return false;
    }

    @Override
    public Page page(Variant board, Leaderboard.Query query, Words words) {
        Leaderboard<Entry> page = store.streaks(query);
        return new Page(
                words.say("leaderboard.puzzles"),
                page.worded(StreakTable::entry),
                page.callersRank(words),
                List.of(
                        words.say("leaderboard.puzzles-rule"),
                        PuzzleView.CROWN + " " + words.say("leaderboard.puzzles-ties")),
                words.say("leaderboard.puzzles-empty"));
    }

    private static String entry(Entry entry) {
        return "**" + entry.streak() + "**"
                + (entry.firstTries() > 0 ? " · " + PuzzleView.CROWN + " " + entry.firstTries() : "");
    }
}
