package tictactoe.engine;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tictactoe.rules.History;
import tictactoe.rules.Position;

/**
 * A game with every position judged, to show where it was lost.
 *
 * @param judgements the strongest engine's view of each position in turn, but for one that ends the game
 */
public record Review(History history, List<Shortlist> judgements) {
    /** Estimates wander, so a smaller drop than this is no evidence of a mistake. */
    private static final double SLIP = 0.2;

    /**
     * A move that made its player's prospects worse.
     *
     * @param had what the position was worth to them
     * @param left what it was worth to them afterwards
     * @param kept a cell that would have kept it
     */
    public record Slip(Value had, Value left, int kept) {}

    /** The positions that a review of this game must judge. */
    public static List<Position> positionsOf(History history) {
        return IntStream.rangeClosed(0, history.length())
                .mapToObj(moves -> history.upTo(moves).position())
                .filter(position -> !position.isOver())
                .toList();
    }

    /** The value for the side to move, after this many moves. */
    public Value valueAfter(int moves) {
        return moves < judgements.size()
                ? judgements.get(moves).value().orElseThrow()
                : Value.Exact.atEnd(history.position());
    }

    /** What was wrong with a move, counted from 1. */
    public Optional<Slip> slipAt(int move) {
        Value had = valueAfter(move - 1);
        List<Integer> best = judgements.get(move - 1).cells();
        Value left = valueAfter(move).forOpponent();
        boolean worse = had.share() - left.share() >= SLIP;
        return worse && !best.contains(history.cells().get(move - 1))
                ? Optional.of(new Slip(had, left, best.get(0)))
                : Optional.empty();
    }

    public boolean hasEstimates() {
        return judgements.stream().anyMatch(judged -> judged.value().orElseThrow() instanceof Value.Estimate);
    }

    /** The numbers of the moves that were slips. */
    public List<Integer> slips() {
        return IntStream.rangeClosed(1, history.length())
                .filter(move -> slipAt(move).isPresent())
                .boxed()
                .toList();
    }
}
