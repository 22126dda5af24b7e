package tictactoe.game;

import java.util.Optional;
import tictactoe.rules.Mark;

/** Games won, drawn and lost. */
public record Score(int wins, int draws, int losses) {
    public static final Score NONE = new Score(0, 0, 0);

    /** The score of so many games with one result, for whoever held this side. */
    public static Score of(Mark side, Optional<Mark> winner, int games) {
        return winner.map(mark -> mark == side ? new Score(games, 0, 0) : new Score(0, 0, games))
                .orElse(new Score(0, games, 0));
    }

    public Score plus(Score other) {
        return new Score(wins + other.wins, draws + other.draws, losses + other.losses);
    }

    /** The points in a table: 2 for a win and 1 for a draw. */
    public int tablePoints() {
        return 2 * wins + draws;
    }

    public double points() {
        return wins + draws / 2.0;
    }
}
