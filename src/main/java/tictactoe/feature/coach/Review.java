package tictactoe.feature.coach;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tictactoe.engine.Engine;
import tictactoe.engine.Reason;
import tictactoe.engine.Shortlist;
import tictactoe.engine.Value;
import tictactoe.engine.heuristic.Tactics;
import tictactoe.rules.History;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;

/**
 * A game with every position judged, to show where it was lost.
 *
 * @param judgements the strongest engine's view of each position in turn, but for one that ends the game
 */
record Review(History history, List<Shortlist> judgements) {
    /** Estimates wander, so a smaller drop than this is little evidence of a mistake. */
    private static final double SLIP = 0.2;

    private static final int MOST_ESTIMATED_SLIPS = 3;

    /**
     * A move that made its player's prospects worse.
     *
     * @param move counted from 1
     * @param had what the position was worth to them
     * @param left what it was worth to them afterwards
     * @param kept a cell that would have kept it
     */
    record Slip(int move, Value had, Value left, int kept) {
        Mark side() {
            return Mark.atPly(move - 1);
        }

        double drop() {
            return had.share() - left.share();
        }

        boolean isProven() {
            return had instanceof Value.Exact && left instanceof Value.Exact;
        }
    }

    /** The positions that a review of this game must judge. */
    static List<Position> positionsOf(History history) {
        int last = history.position().endsTheGame() ? history.length() - 1 : history.length();
        return IntStream.rangeClosed(0, last)
                .mapToObj(moves -> history.upTo(moves).position())
                .toList();
    }

    /** An exact engine's view of a position in which only the fair moves count. */
    static Shortlist judgeFairly(Engine engine, Position position) {
        if (position.moves().stream().allMatch(position::isFair)) {
            return engine.consider(position);
        }
        Function<Integer, Value> worth =
                cell -> engine.value(position.play(cell)).orElseThrow().forOpponent();
        List<Integer> best = Tactics.best(
                position.moves().stream().filter(position::isFair).toList(),
                cell -> Math.round(2 * worth.apply(cell).share()));
        return new Shortlist(best, Reason.HOLD, Optional.of(worth.apply(best.get(0))), 0, Map.of());
    }

    /** The value for the side to move, after this many moves. */
    Value valueAfter(int moves) {
        return moves < judgements.size()
                ? judgements.get(moves).value().orElseThrow()
                : Value.Exact.atEnd(history.position());
    }

    /** X's share of the point, from the empty board to the end. */
    List<Double> course() {
        return IntStream.rangeClosed(0, history.length())
                .mapToObj(moves -> (Mark.atPly(moves) == Mark.X
                                ? valueAfter(moves)
                                : valueAfter(moves).forOpponent())
                        .share())
                .toList();
    }

    boolean hasEstimates() {
        return judgements.stream().anyMatch(judged -> judged.value().orElseThrow() instanceof Value.Estimate);
    }

    /**
     * The mistakes, in order. Of those that rest on an estimate only the largest count, and always the worst of the side
     * that ended behind, since a game can be lost in steps that are all small.
     */
    List<Slip> slips() {
        List<Slip> drops = IntStream.rangeClosed(1, history.length())
                .mapToObj(this::dropAt)
                .flatMap(Optional::stream)
                .sorted(Comparator.comparingDouble(Slip::drop).reversed())
                .toList();
        double end = course().get(history.length());
        return Stream.of(
                        drops.stream().filter(Slip::isProven),
                        drops.stream()
                                .filter(slip -> !slip.isProven() && slip.drop() >= SLIP)
                                .limit(MOST_ESTIMATED_SLIPS),
                        drops.stream()
                                .filter(slip -> slip.side() == Mark.X ? end < 0.5 - SLIP : end > 0.5 + SLIP)
                                .limit(1))
                .flatMap(Function.identity())
                .distinct()
                .sorted(Comparator.comparingInt(Slip::move))
                .toList();
    }

    Optional<Slip> slipAt(int move) {
        return slips().stream().filter(slip -> slip.move() == move).findFirst();
    }

    /** The first mistake after this many moves. */
    Optional<Integer> nextSlip(int moves) {
        return slips().stream().map(Slip::move).filter(move -> move > moves).findFirst();
    }

    private Optional<Slip> dropAt(int move) {
        List<Integer> best = judgements.get(move - 1).cells();
        return Optional.of(new Slip(move, valueAfter(move - 1), valueAfter(move).forOpponent(), best.get(0)))
                .filter(slip ->
                        slip.drop() > 0 && !best.contains(history.cells().get(move - 1)));
    }
}
