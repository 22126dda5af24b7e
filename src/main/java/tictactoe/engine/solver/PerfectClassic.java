package tictactoe.engine.solver;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import tictactoe.engine.Engine;
import tictactoe.engine.Reason;
import tictactoe.engine.Shortlist;
import tictactoe.engine.Value;
import tictactoe.engine.heuristic.RandomPlay;
import tictactoe.engine.heuristic.Tactics;
import tictactoe.engine.heuristic.WinBlock;
import tictactoe.rules.Position;
import tictactoe.rules.Variant;

/**
 * Solved 3x3, as a book of every position. It wins soonest and loses latest, and among equal moves it takes those
 * that most often beat a careless opponent.
 */
public final class PerfectClassic implements Engine {
    /** A certain win. It has a factor lcm(1..n) for each n free cells, so every chance is whole and ties are exact. */
    private static final long CERTAIN = 2520L * 840 * 420 * 60 * 60 * 12 * 6 * 2;

    private static final List<Engine> CARELESS = List.of(new WinBlock(), new RandomPlay());

    /** {@code score} is for the side to move: above 0 a win, below 0 a loss, and larger the sooner it comes. */
    private record Entry(int score, Shortlist moves) {}

    private record Matchup(Position position, Engine opponent) {}

    private final Map<Position, Entry> book = new HashMap<>();

    public PerfectClassic() {
        solve(Variant.CLASSIC.start(), new HashMap<>());
    }

    @Override
    public Shortlist consider(Position position) {
        return Objects.requireNonNull(book.get(position), "not a live 3x3 position")
                .moves();
    }

    private int solve(Position position, Map<Matchup, Long> chances) {
        if (position.isOver()) {
            return position.win().isPresent() ? position.ply() - 10 : 0;
        }
        Entry entry = book.get(position);
        if (entry == null) {
            Map<Integer, Integer> scores = new HashMap<>();
            position.moves().forEach(cell -> scores.put(cell, -solve(position.play(cell), chances)));
            int score = Collections.max(scores.values());
            List<Integer> sound = Tactics.best(position.moves(), cell -> scores.getOrDefault(cell, 0));
            List<Integer> trapping = Tactics.best(sound, cell -> trapValue(position.play(cell), chances));
            Value.Exact value = Value.Exact.ofScore(score);
            Reason reason = Tactics.solvedReason(
                    position, trapping, value, trapValue(position.play(trapping.get(0)), chances) > 0);
            // Playing from the book looks at one position.
            entry = new Entry(score, new Shortlist(trapping, reason, Optional.of(value), 1, Map.copyOf(scores)));
            book.put(position, entry);
        }
        return entry.score();
    }

    private long trapValue(Position afterMove, Map<Matchup, Long> chances) {
        return CARELESS.stream()
                .mapToLong(opponent -> winningChance(new Matchup(afterMove, opponent), chances))
                .sum();
    }

    /** This engine's chance of winning once it has moved and the opponent is to reply. */
    private long winningChance(Matchup matchup, Map<Matchup, Long> chances) {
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
            List<Integer> answers = next.isOver() ? List.of() : consider(next).cells();
            for (int answer : answers) {
                sum += winningChance(new Matchup(next.play(answer), matchup.opponent()), chances) / answers.size();
            }
        }
        chances.put(matchup, sum / replies.size());
        return sum / replies.size();
    }
}
