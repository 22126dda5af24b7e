package tictactoe.feature.records;

import java.util.List;
import tictactoe.game.Score;
import tictactoe.rules.Variant;

/**
 * One member's results on one board.
 *
 * @param againstCaller their score against whoever asked
 */
record Stats(Variant variant, Standing standing, List<BotScore> againstBot, Score againstCaller) {
    Stats onlyAgainstCaller() {
        return new Stats(variant, Standing.blank(standing.member()), List.of(), againstCaller);
    }

    boolean isEmpty() {
        return standing.score().equals(Score.NONE) && againstBot.isEmpty() && againstCaller.equals(Score.NONE);
    }
}
