package tictactoe.feature.tournament;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tictactoe.feature.tournament.Scoreboard.Line;
import tictactoe.game.Score;
import tictactoe.rules.Mark;

/** Scores games with no database. */
final class Played {
    private Played() {}

    static Line blank(long member) {
        return new Line(member, Score.NONE, 0, false, 0, 0, 0, false);
    }

    static List<Entrant> after(List<Entrant> entrants, List<Encounter> games) {
        Map<Long, Line> lines = new HashMap<>();
        entrants.forEach(entrant -> lines.put(entrant.member(), entrant.line()));
        Set<Set<Long>> forfeited = new HashSet<>();
        for (int index = 0; index < games.size(); index++) {
            Encounter game = games.get(index);
            int number = index + 1;
            boolean forfeitCounts = game.cause().isEarlyLeave() && forfeited.add(Set.of(game.x(), game.o()));
            for (Mark side : Mark.values()) {
                lines.computeIfPresent(game.at(side), (member, line) -> line.after(game, number, forfeitCounts));
            }
        }
        return entrants.stream()
                .map(entrant -> new Entrant(
                        lines.getOrDefault(entrant.member(), entrant.line()), entrant.present(), entrant.waiting()))
                .toList();
    }
}
