package tictactoe.engine.rival;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import tictactoe.engine.Decision;
import tictactoe.engine.Engine;
import tictactoe.engine.Reason;
import tictactoe.engine.Shortlist;
import tictactoe.engine.Value;
import tictactoe.engine.heuristic.Tactics;
import tictactoe.engine.rival.Sight.Prospect;
import tictactoe.engine.rival.Sight.View;
import tictactoe.rules.Position;

/**
 * Plays like a person: it makes no mistake as far as it looks, and among the moves that seem equally safe it leans
 * towards those that look good. So it errs by overlooking something, and never on purpose.
 */
public record Rival(Sight sight, Strength strength) implements Engine {
    @Override
    public Decision decide(Position position, RandomGenerator random) {
        View view = sight.look(position, random.nextDouble() < strength.farChance() ? strength.far() : strength.near());
        List<Prospect> safest = safest(position, view);
        Prospect move = safest.get(draw(chances(safest), random));
        return canCarryOut(move)
                ? new Decision(
                        move.cell(), Reason.FORCED_WIN, Optional.of(Value.Exact.WIN), view.positions(), move.winIn())
                : new Decision(move.cell(), plainReason(position), Optional.empty(), view.positions());
    }

    /** Its likeliest moves. A move's score is its chance, in per cent. */
    @Override
    public Shortlist consider(Position position) {
        Map<Integer, Double> chances = new HashMap<>();
        long positions = addChances(chances, position, strength.near(), 1 - strength.farChance());
        if (strength.farChance() > 0) {
            positions += addChances(chances, position, strength.far(), strength.farChance());
        }
        Map<Integer, Integer> percents = new HashMap<>();
        position.moves().forEach(cell -> percents.put(cell, (int) Math.round(100 * chances.getOrDefault(cell, 0.0))));
        List<Integer> likeliest = Tactics.best(position.moves(), cell -> percents.getOrDefault(cell, 0));
        return new Shortlist(likeliest, plainReason(position), Optional.empty(), positions, Map.copyOf(percents));
    }

    /** Gives the number of positions searched. */
    private long addChances(Map<Integer, Double> sums, Position position, int reach, double weight) {
        View view = sight.look(position, reach);
        List<Prospect> safest = safest(position, view);
        double[] chances = chances(safest);
        for (int i = 0; i < chances.length; i++) {
            sums.merge(safest.get(i).cell(), weight * chances[i], Double::sum);
        }
        return view.positions();
    }

    /** The moves that win soonest, or else are not seen to lose, or else lose latest. */
    private static List<Prospect> safest(Position position, View view) {
        int best = view.prospects().stream().mapToInt(Prospect::standing).max().orElseThrow();
        List<Prospect> equals = view.prospects().stream()
                .filter(move -> move.standing() == best)
                .toList();
        if (best >= 0) {
            return equals;
        }
        List<Integer> trying = Tactics.blocksAmong(
                position, equals.stream().map(Prospect::cell).toList());
        return equals.stream().filter(move -> trying.contains(move.cell())).toList();
    }

    /** A softmax. Strict arithmetic lets a seed give the same games on every machine. */
    private double[] chances(List<Prospect> moves) {
        double most = moves.stream().mapToDouble(Prospect::merit).max().orElseThrow();
        double[] weights = new double[moves.size()];
        double total = 0;
        for (int i = 0; i < weights.length; i++) {
            weights[i] = moves.get(i).lure() * StrictMath.exp((moves.get(i).merit() - most) / strength.temperature());
            total += weights[i];
        }
        double sum = total;
        Arrays.setAll(weights, i -> weights[i] / sum);
        return weights;
    }

    private static int draw(double[] chances, RandomGenerator random) {
        double left = random.nextDouble();
        for (int i = 0; i < chances.length - 1; i++) {
            left -= chances[i];
            if (left < 0) {
                return i;
            }
        }
        return chances.length - 1;
    }

    /** Where it knows the length of a win, it announces none that it could lose sight of on its next move. */
    private boolean canCarryOut(Prospect move) {
        return move.standing() > 0 && 2 * (move.winIn() - 1) <= strength.near();
    }

    private static Reason plainReason(Position position) {
        return position.moves().size() == 1 ? Reason.ONLY_MOVE : Reason.NATURAL;
    }
}
