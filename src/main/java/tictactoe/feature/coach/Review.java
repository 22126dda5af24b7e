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
 * @param betweenMembers whether only the fair moves were allowed
 * @param judgements the strongest engine's view of each position in turn, but for one that ends the game
 */
record Review(History history, boolean betweenMembers, List<Shortlist> judgements) {
    /** Estimates wander, so a smaller drop than this is little evidence of a mistake. */
    static final double SLIP = 0.2;

    /** A side still holds the game with this share of the point. */
    private static final double HELD = 0.4;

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

        /** What was thrown away, as the keys of texts have it: a win, a draw or an estimate. */
        String kind() {
            return isProven() ? ((Value.Exact) had).id() : "estimate";
        }
    }

    /** The positions that a review of this game must judge. */
    static List<Position> positionsOf(History history) {
        int last = history.position().endsTheGame() ? history.length() - 1 : history.length();
        return IntStream.rangeClosed(0, last)
                .mapToObj(moves -> history.upTo(moves).position())
                .toList();
    }

    /** An engine's view of a position. Between members only the fair moves count. */
    static Shortlist judge(Engine engine, Position position, boolean betweenMembers) {
        if (!betweenMembers || isAllFair(position)) {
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
                .mapToObj(moves -> shareOf(Mark.X, moves))
                .toList();
    }

    boolean hasEstimates() {
        return judgements.stream().anyMatch(judged -> judged.value().orElseThrow() instanceof Value.Estimate);
    }

    /**
     * The mistakes, in order. Of those that rest on an estimate only the largest count, and always the one that left a
     * side lost, since a game can be lost in steps that are all small.
     */
    List<Slip> slips() {
        List<Slip> drops = drops();
        return Stream.of(
                        drops.stream().filter(Slip::isProven),
                        drops.stream()
                                .filter(slip -> !slip.isProven() && slip.drop() >= SLIP)
                                .limit(MOST_ESTIMATED_SLIPS),
                        Stream.of(Mark.values()).map(this::losingSlip).flatMap(Optional::stream))
                .flatMap(Function.identity())
                .distinct()
                .sorted(Comparator.comparingInt(Slip::move))
                .toList();
    }

    /** Whether the board alone leaves this side lost where the game stopped. */
    boolean endsLost(Mark side) {
        return shareOf(side, history.length()) < 0.5 - SLIP;
    }

    /**
     * The move after which this side never held the game again: none if it held to the end, or was lost from the start.
     * An estimate can fall in several steps, and then it is the largest since the side last held, or else of all.
     */
    Optional<Slip> losingSlip(Mark side) {
        if (!endsLost(side)) {
            return Optional.empty();
        }
        int lastHeld = IntStream.rangeClosed(0, history.length())
                .filter(moves -> shareOf(side, moves) >= HELD)
                .max()
                .orElse(0);
        List<Slip> own = drops().stream().filter(slip -> slip.side() == side).toList();
        return own.stream()
                .filter(slip -> slip.move() >= lastHeld)
                .findFirst()
                .or(() -> own.stream().findFirst());
    }

    /** The step to open at: just before the move that lost, or else the first mistake. With neither, it is the end. */
    int opening(Optional<Mark> loser) {
        return loser.flatMap(this::losingSlip)
                .or(() -> slips().stream().findFirst())
                .map(slip -> slip.move() - 1)
                .orElse(history.length());
    }

    Optional<Slip> slipAt(int move) {
        return slips().stream().filter(slip -> slip.move() == move).findFirst();
    }

    /** The next step that is just before a mistake. The last leads round to the first, since a review opens anywhere. */
    Optional<Integer> beforeNextSlip(int moves) {
        List<Integer> steps = slips().stream().map(slip -> slip.move() - 1).toList();
        return steps.stream()
                .filter(step -> step > moves)
                .findFirst()
                .or(() -> steps.stream().findFirst());
    }

    /** Largest first. Where some openings win by force, to pass them up is no mistake. */
    private List<Slip> drops() {
        return IntStream.rangeClosed(isAllFair(history.variant().start()) ? 1 : 2, history.length())
                .mapToObj(this::dropAt)
                .flatMap(Optional::stream)
                .sorted(Comparator.comparingDouble(Slip::drop).reversed())
                .toList();
    }

    private double shareOf(Mark side, int moves) {
        Value value = valueAfter(moves);
        return (Mark.atPly(moves) == side ? value : value.forOpponent()).share();
    }

    private static boolean isAllFair(Position position) {
        return position.moves().stream().allMatch(position::isFair);
    }

    private Optional<Slip> dropAt(int move) {
        List<Integer> best = judgements.get(move - 1).cells();
        Slip slip = new Slip(move, valueAfter(move - 1), valueAfter(move).forOpponent(), best.get(0));
        return slip.drop() > 0 && !best.contains(history.cells().get(move - 1)) ? Optional.of(slip) : Optional.empty();
    }
}
