package tictactoe.feature.tournament;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tictactoe.game.Score;
import tictactoe.rules.Mark;

/**
 * A tournament's table.
 *
 * @param lines the leader's first
 */
record Scoreboard(List<Line> lines) {
    /** A win counts only against at least two others. */
    private static final int FEWEST_FOR_A_TITLE = 3;

    private static final Comparator<Line> ORDER = Comparator.comparingInt((Line line) -> -line.points())
            .thenComparingInt(line -> -line.score().wins())
            .thenComparing(line -> !line.moved())
            .thenComparingInt(line -> line.score().losses())
            .thenComparingInt(Line::reachedIn);

    /**
     * One member's results. A tournament numbers its games from 1 as they end.
     *
     * @param member negative once they have asked to be forgotten
     * @param forfeits the opponents who gave them the points without a game
     * @param surplusOfX how many more games they have had as X than as O
     * @param reachedIn the game that brought their latest point
     */
    record Line(
            long member,
            Score score,
            int forfeits,
            boolean moved,
            int surplusOfX,
            int reachedIn,
            int lastGame,
            boolean lastAsX) {
        int points() {
            return score.tablePoints() + 2 * forfeits;
        }

        boolean hasPlayed() {
            return lastGame > 0;
        }

        boolean isErased() {
            return member < 0;
        }

        Line after(Encounter game, int number, boolean forfeitCounts) {
            Mark side = game.x() == member ? Mark.X : Mark.O;
            Score result = game.cause().counts() ? Score.of(side, game.cause().winner(game.side()), 1) : Score.NONE;
            int given = forfeitCounts && side != game.side() ? 1 : 0;
            return new Line(
                    member,
                    score.plus(result),
                    forfeits + given,
                    moved || game.hasMoveBy(side),
                    surplusOfX + (side == Mark.X ? 1 : -1),
                    result.tablePoints() + given > 0 ? number : reachedIn,
                    number,
                    side == Mark.X);
        }
    }

    /** The entrants come in the order of their joining. */
    static Scoreboard of(List<Entrant> entrants) {
        return new Scoreboard(entrants.stream()
                .filter(entrant -> entrant.present() || entrant.line().hasPlayed())
                .map(Entrant::line)
                .sorted(ORDER)
                .toList());
    }

    /** From 1, or 0 for a member who is not on it. */
    int placeOf(long member) {
        return lines.stream().map(Line::member).toList().indexOf(member) + 1;
    }

    List<Line> podium() {
        return lines.stream().filter(line -> line.points() > 0).limit(3).toList();
    }

    /** The winner, if the win counts in their records. An erased winner's title goes to nobody. */
    Optional<Long> champion() {
        if (lines.stream().filter(Line::hasPlayed).count() < FEWEST_FOR_A_TITLE) {
            return Optional.empty();
        }
        return winner();
    }

    /** Empty if nobody scored, or they have been erased. */
    Optional<Long> winner() {
        return podium().stream().findFirst().filter(first -> !first.isErased()).map(Line::member);
    }
}
