package tictactoe.feature.tournament;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tictactoe.game.Score;
import tictactoe.rules.Mark;

/**
 * A tournament's table. It is worked out from the games and never stored, so no point can be counted twice.
 *
 * @param lines the leader's first
 */
record Scoreboard(List<Line> lines) {
    /** A win counts only against at least two others. */
    private static final int FEWEST_FOR_A_TITLE = 3;

    /**
     * One member's results.
     *
     * @param forfeits the opponents who gave them the points without a game
     * @param reachedAt the number of the game that brought their latest point
     * @param surplusOfX how many more games they have had as X than as O
     * @param last their latest game
     */
    record Line(long member, Score score, int forfeits, int reachedAt, int surplusOfX, Optional<Encounter> last) {
        static Line blank(long member) {
            return new Line(member, Score.NONE, 0, 0, 0, Optional.empty());
        }

        int points() {
            return score.tablePoints() + 2 * forfeits;
        }

        private Line after(Encounter game, int number, Mark side, boolean forfeitCounts) {
            Score result = game.cause().counts() ? Score.of(side, game.cause().winner(game.side()), 1) : Score.NONE;
            int given = forfeitCounts && side != game.side() ? 1 : 0;
            return new Line(
                    member,
                    score.plus(result),
                    forfeits + given,
                    result.tablePoints() + given > 0 ? number : reachedAt,
                    surplusOfX + (side == Mark.X ? 1 : -1),
                    Optional.of(game));
        }
    }

    /** The entrants come in the order of their joining, and the games in that of their ends. */
    static Scoreboard of(List<Entrant> entrants, List<Encounter> games) {
        Map<Long, Line> lines = new LinkedHashMap<>();
        entrants.forEach(entrant -> lines.put(entrant.member(), Line.blank(entrant.member())));
        Set<List<Long>> forfeited = new HashSet<>();
        for (int index = 0; index < games.size(); index++) {
            Encounter game = games.get(index);
            int number = index + 1;
            boolean forfeitCounts = game.cause().isEarlyLeave()
                    && forfeited.add(List.of(Math.min(game.x(), game.o()), Math.max(game.x(), game.o())));
            for (Mark side : Mark.values()) {
                lines.computeIfPresent(game.at(side), (member, line) -> line.after(game, number, side, forfeitCounts));
            }
        }
        entrants.stream()
                .filter(entrant -> !entrant.present())
                .forEach(gone -> lines.remove(gone.member(), Line.blank(gone.member())));
        return new Scoreboard(lines.values().stream()
                .sorted(Comparator.comparingInt((Line line) -> -line.points())
                        .thenComparingInt(line -> -line.score().wins())
                        .thenComparingInt(Line::reachedAt))
                .toList());
    }

    /** From 1, or 0 for a member who is not on it. */
    int placeOf(long member) {
        return lines.indexOf(of(member)) + 1;
    }

    List<Line> podium() {
        return lines.stream().filter(line -> line.points() > 0).limit(3).toList();
    }

    /** The winner, if the win counts in their records. */
    Optional<Long> champion() {
        return podium().stream()
                .findFirst()
                .map(Line::member)
                .filter(first ->
                        lines.stream().filter(line -> line.last().isPresent()).count() >= FEWEST_FOR_A_TITLE);
    }

    Line of(long member) {
        return lines.stream()
                .filter(line -> line.member() == member)
                .findFirst()
                .orElse(Line.blank(member));
    }
}
