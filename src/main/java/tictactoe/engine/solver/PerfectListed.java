package tictactoe.engine.solver;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;
import tictactoe.engine.Engine;
import tictactoe.engine.Shortlist;
import tictactoe.engine.Value;
import tictactoe.engine.heuristic.Tactics;
import tictactoe.rules.Listable;
import tictactoe.rules.Position;
import tictactoe.rules.Variant;

/** Exact play from a {@link ListedSolution}. It wins soonest and loses latest, and among equal moves sets the best trap. */
public final class PerfectListed implements Engine {
    private final ListedSolution solution;
    private final ToLongFunction<Listable> trapValue;

    private PerfectListed(ListedSolution solution, ToLongFunction<Listable> trapValue) {
        this.solution = solution;
        this.trapValue = trapValue;
    }

    /** A trap is worth the chance that it beats a careless opponent, which takes a board as small as 3x3 to work out. */
    public static Engine weighingTraps(Variant variant) {
        return new Remembering(itself ->
                new PerfectListed(new ListedSolution((Listable) variant.start()), new CarelessOdds(itself)::after));
    }

    @Override
    public Shortlist consider(Position given) {
        Listable position = (Listable) given;
        Map<Integer, Integer> scores = new HashMap<>();
        position.moves().forEach(cell -> scores.put(cell, -solution.score(position.play(cell))));
        List<Integer> sound = Tactics.best(position.moves(), cell -> scores.getOrDefault(cell, 0));
        List<Integer> cells = Tactics.best(sound, cell -> trapValue.applyAsLong(position.play(cell)));
        Value.Exact value = Value.Exact.ofScore(solution.score(position));
        boolean setsTrap = trapValue.applyAsLong(position.play(cells.get(0))) > 0;
        // Playing from a list looks at one position.
        return new Shortlist(
                cells,
                Tactics.solvedReason(position, cells, value, setsTrap),
                Optional.of(value),
                1,
                Map.copyOf(scores));
    }
}
