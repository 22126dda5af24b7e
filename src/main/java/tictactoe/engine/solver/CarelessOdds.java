package tictactoe.engine.solver;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import tictactoe.engine.Engine;
import tictactoe.engine.heuristic.Heuristics;
import tictactoe.rules.Position;

/** How often an engine beats careless opponents on 3x3, found by following every move that each might draw. */
final class CarelessOdds {
    /** A certain win. It has a factor lcm(1..n) for each n free cells, so every chance is whole and ties are exact. */
    private static final long CERTAIN = 2520L * 840 * 420 * 60 * 60 * 12 * 6 * 2;

    private static final List<Engine> CARELESS = List.of(Heuristics.WIN_BLOCK, Heuristics.RANDOM);

    private record Matchup(Position position, Engine opponent) {}

    private final Engine engine;
    private final Map<Matchup, Long> chances = new ConcurrentHashMap<>();

    CarelessOdds(Engine engine) {
        this.engine = engine;
    }

    /** Once the engine has moved, and the opponent is to reply. */
    long after(Position position) {
        return CARELESS.stream()
                .mapToLong(opponent -> winningChance(new Matchup(position, opponent)))
                .sum();
    }

    private long winningChance(Matchup matchup) {
        Position position = matchup.position();
        if (position.isOver()) {
            return position.win().isPresent() ? CERTAIN : 0;
        }
        Long known = chances.get(matchup);
        if (known != null) {
            return known;
        }
        List<Integer> replies = matchup.opponent().consider(position).cells();
        long sum = 0;
        for (int reply : replies) {
            Position next = position.play(reply);
            List<Integer> answers =
                    next.isOver() ? List.of() : engine.consider(next).cells();
            for (int answer : answers) {
                sum += winningChance(new Matchup(next.play(answer), matchup.opponent())) / answers.size();
            }
        }
        chances.put(matchup, sum / replies.size());
        return sum / replies.size();
    }
}
