package tictactoe.feature.coach;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import tictactoe.engine.Decision;
import tictactoe.engine.Engine;
import tictactoe.engine.Shortlist;
import tictactoe.engine.Value;
import tictactoe.rules.History;
import tictactoe.rules.Position;

/**
 * One position of a review, in which its reader can try moves. Every value is for the side to move there.
 *
 * @param moves how many of the game's have been made
 */
record Lesson(Review review, int moves) {
    /** An estimate this near to the best is as good. */
    private static final double CLOSE = 0.05;

    /** Where the game's move was a mistake, a bad move is one that is no better. */
    enum Grade {
        BEST,
        WEAKER,
        BAD
    }

    /**
     * What a move would have led to.
     *
     * @param reply the opponent's best, unless the move ends the game
     */
    record Try(int cell, Value worth, Optional<Decision> reply) {}

    /**
     * The colour of every move.
     *
     * @param proven if not, the colours of a win, a draw and a loss stand for the three grades
     */
    record Colours(Map<Integer, Value.Exact> cells, boolean proven) {}

    History history() {
        return review.history().upTo(moves);
    }

    Position position() {
        return history().position();
    }

    /** The mistake that was made here. */
    Optional<Review.Slip> slip() {
        return review.slipAt(moves + 1);
    }

    /** The move that was made here. */
    Optional<Integer> played() {
        return review.history().cells().stream().skip(moves).findFirst();
    }

    /** The moves that the side to move was allowed. */
    List<Integer> options() {
        Position position = position();
        return position.endsTheGame()
                ? List.of()
                : position.moves().stream()
                        .filter(cell -> !review.betweenMembers() || position.isFair(cell))
                        .toList();
    }

    Try attempt(Engine judge, int cell) {
        Position after = position().play(cell);
        if (after.endsTheGame()) {
            return new Try(cell, worth(judge, cell), Optional.empty());
        }
        Shortlist replies = judge.consider(after);
        Decision reply = new Decision(
                replies.cells().get(0), replies.reason(), replies.value(), replies.positions(), replies.winIn());
        return new Try(cell, agreeing(cell, replies.value().orElseThrow().forOpponent()), Optional.of(reply));
    }

    /** As in {@link #attempt}, without the cost of choosing a reply. */
    Value worth(Engine judge, int cell) {
        Position after = position().play(cell);
        return after.endsTheGame()
                ? Value.Exact.atEnd(after).forOpponent()
                : agreeing(cell, judge.value(after).orElseThrow().forOpponent());
    }

    Grade grade(Value worth) {
        return grade(worth, review.valueAfter(moves).share());
    }

    Colours colours(Map<Integer, Value> worths) {
        boolean proven = worths.values().stream().allMatch(Value.Exact.class::isInstance);
        double best = Math.min(
                review.valueAfter(moves).share(),
                worths.values().stream().mapToDouble(Value::share).max().orElse(0));
        Function<Value, Value.Exact> colour = worth -> proven
                ? (Value.Exact) worth
                : switch (grade(worth, best)) {
                    case BEST -> Value.Exact.WIN;
                    case WEAKER -> Value.Exact.DRAW;
                    case BAD -> Value.Exact.LOSS;
                };
        return new Colours(
                worths.entrySet().stream()
                        .collect(
                                Collectors.toUnmodifiableMap(Map.Entry::getKey, move -> colour.apply(move.getValue()))),
                proven);
    }

    private Grade grade(Value worth, double best) {
        double floor = slip().map(slip -> slip.left().share()).orElse(best - Review.SLIP - CLOSE);
        double margin = Math.min(CLOSE, (best - floor) / 2);
        if (worth == Value.Exact.LOSS || worth.share() < floor + margin) {
            return Grade.BAD;
        }
        return worth.share() > best - margin ? Grade.BEST : Grade.WEAKER;
    }

    /**
     * Two searches of one move differ a little. So the game's move and the best one keep the review's own figures, and no
     * other estimate passes the best. Exact searches agree anyway.
     */
    private Value agreeing(int cell, Value found) {
        Value had = review.valueAfter(moves);
        if (had == Value.Exact.LOSS) {
            return had;
        }
        if (played().equals(Optional.of(cell))) {
            return review.valueAfter(moves + 1).forOpponent();
        }
        if (review.judgements().get(moves).cells().contains(cell)) {
            return had;
        }
        return found instanceof Value.Exact ? found : new Value.Estimate(Math.min(found.share(), had.share()));
    }
}
