package tictactoe.simulation;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tictactoe.feature.tournament.StoredTournament;
import tictactoe.game.Ending;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.rules.Mark;

/** A tournament's rules of scoring, written a second time. Erased members count under the names that they played by. */
record Results(List<Match> matches, List<Stored.State> states) {
    private static final int FEWEST_FOR_A_TITLE = 3;

    /** Everybody who had a game that counts, even for no points. */
    Map<Long, Integer> points(StoredTournament tournament) {
        Map<Long, Integer> points = new HashMap<>();
        Set<Set<Long>> forfeited = new HashSet<>();
        List<Match> played = matches.stream()
                .filter(match -> match.terms().owner().equals(Optional.of(tournament.id())) && !match.isLive())
                .filter(match -> !end(match).late())
                .sorted(Comparator.comparing(match -> end(match).number()))
                .toList();
        for (Match match : played) {
            long actor = player(match, ending(match).side());
            long other = player(match, ending(match).side().opponent());
            Map<Long, Integer> gained = switch (ending(match).cause()) {
                case LINE -> Map.of(actor, 2, other, 0);
                case DRAW -> Map.of(actor, 1, other, 1);
                case RESIGNED, TIMED_OUT -> Map.of(actor, 0, other, 2);
                case ABORTED, ABANDONED -> Map.of(actor, 0, other, forfeited.add(Set.of(actor, other)) ? 2 : 0);
                case PUT_ASIDE, VOIDED, FAULT -> Map.of();
            };
            gained.forEach((member, more) -> points.merge(member, more, Integer::sum));
        }
        return points;
    }

    /** Those with the most points, one of whom has earned a title. */
    List<Long> contenders(StoredTournament tournament) {
        Map<Long, Integer> points = points(tournament);
        if (points.size() < FEWEST_FOR_A_TITLE) {
            return List.of();
        }
        int most = Collections.max(points.values());
        return points.keySet().stream()
                .filter(member -> points.get(member) == most)
                .toList();
    }

    private Stored.State end(Match match) {
        return states.stream()
                .filter(state -> state.match() == match.id() && !state.live())
                .findFirst()
                .orElseThrow();
    }

    private long player(Match match, Mark side) {
        return states.stream()
                .filter(state -> state.match() == match.id())
                .findFirst()
                .orElseThrow()
                .players()
                .get(side == Mark.X ? 0 : 1);
    }

    private static Ending ending(Match match) {
        return match.game().flatMap(Game::ending).orElseThrow();
    }
}
