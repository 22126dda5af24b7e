package tictactoe.feature.records;

import java.util.List;
import tictactoe.feature.ladder.Climb;
import tictactoe.game.Score;
import tictactoe.rules.Variant;

/**
 * One member's results on one board.
 *
 * @param againstCaller their score against whoever asked
 */
record Stats(Variant variant, Standing standing, Climb climb, List<BotScore> againstBot, Score againstCaller) {
    Stats onlyAgainstCaller() {
        return new Stats(variant, Standing.blank(standing.member()), Climb.NONE, List.of(), againstCaller);
    }

    boolean isEmpty() {
        return standing.score().equals(Score.NONE)
                && climb.equals(Climb.NONE)
                && againstBot.isEmpty()
                && againstCaller.equals(Score.NONE);
    }
}
