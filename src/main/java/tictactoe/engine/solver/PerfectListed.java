package tictactoe.engine.solver;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;
import tictactoe.engine.Engine;
import tictactoe.engine.Reason;
import tictactoe.engine.Shortlist;
import tictactoe.engine.Value;
import tictactoe.engine.heuristic.Tactics;
import tictactoe.rules.Listable;
import tictactoe.rules.Position;
import tictactoe.rules.Variant;

/** Exact play from a {@link ListedSolution}. It wins soonest and loses latest, and among equal moves sets the best trap. */
final class PerfectListed implements Engine {
    private final ListedSolution solution;
    private final ToLongFunction<Listable> trapValue;

    private PerfectListed(ListedSolution solution, ToLongFunction<Listable> trapValue) {
        this.solution = solution;
        this.trapValue = trapValue;
    }

    /** A trap is worth the chance that it beats a careless opponent, which takes a board as small as 3x3 to work out. */
    static Engine weighingTraps(Variant variant) {
        return new Remembering(itself ->
                new PerfectListed(new ListedSolution((Listable) variant.start()), new CarelessOdds(itself)::after));
    }

    /** A trap is worth the number of replies that lose. */
    static Engine countingTraps(Variant variant) {
        ListedSolution solution = new ListedSolution((Listable) variant.start());
        return new PerfectListed(
                solution,
                after -> after.moves().stream()
                        .filter(reply -> solution.score(after.play(reply)) > 0)
                        .count());
    }

    @Override
    public Optional<Value> value(Position position) {
        return Optional.of(Value.Exact.ofScore(solution.score((Listable) position)));
    }

    @Override
    public Shortlist consider(Position given) {
        Listable position = (Listable) given;
        Map<Integer, Integer> scores = new HashMap<>();
        position.moves().forEach(cell -> scores.put(cell, -solution.score(position.play(cell))));
        List<Integer> sound = Tactics.best(position.moves(), cell -> scores.getOrDefault(cell, 0));
        int score = solution.score(position);
        List<Integer> cells = Tactics.best(
                score < 0 ? Tactics.blocksAmong(position, sound) : sound,
                cell -> trapValue.applyAsLong(position.play(cell)));
        Value.Exact value = Value.Exact.ofScore(score);
        Reason reason =
                Tactics.solvedReason(position, cells, value, trapValue.applyAsLong(position.play(cells.get(0))) > 0);
        int winIn = score > 0 ? (position.movesLeft() + 2 - score) / 2 : 0;
        // Playing from a list looks at one position.
        return new Shortlist(cells, reason, Optional.of(value), 1, Map.copyOf(scores), winIn);
    }
}
