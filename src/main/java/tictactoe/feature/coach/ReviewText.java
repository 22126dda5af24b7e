package tictactoe.feature.coach;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tictactoe.engine.Value;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.text.GameText;
import tictactoe.text.Words;

/**
 * Tells what a review found, as a whole and step by step. It names no better move.
 *
 * @param loser by the game's result, which the board need not bear out
 */
record ReviewText(Review review, Optional<Mark> loser, GameText text, Function<Mark, String> names) {
    private static final String BARS = "▁▂▃▄▅▆▇█";

    /** As many as fit on one line of a phone. */
    private static final int MOST_BARS = 24;

    String summary() {
        return findings()
                + loser.filter(side -> !review.endsLost(side))
                        .map(side -> "\n" + words().say("review.not-lost", Map.of("player", names.apply(side))))
                        .orElse("");
    }

    private String findings() {
        List<Review.Slip> slips = review.slips();
        if (review.hasEstimates()) {
            return String.join(
                    "\n",
                    words().say("review.course", Map.of("player", names.apply(Mark.X), "chart", "`" + chart() + "`")),
                    drops(slips));
        }
        if (!slips.isEmpty()) {
            return words().say(
                            "review.slips",
                            Map.of(
                                    "moves",
                                    slips.stream()
                                            .map(slip -> String.valueOf(slip.move()))
                                            .collect(Collectors.joining(", "))));
        }
        int settledAt = Math.min(1, review.history().length());
        return review.valueAfter(settledAt) == Value.Exact.DRAW || settledAt == 0
                ? words().say("review.flawless")
                : words().say("review.won-from-start", Map.of("player", names.apply(Mark.X)));
    }

    /** The move that led to this step, and what it threw away. */
    String arrival(int moves) {
        if (moves == 0) {
            return words().say("replay.start");
        }
        return text.move(
                        names.apply(Mark.atPly(moves - 1)),
                        review.history().cells().get(moves - 1))
                + review.slipAt(moves).map(slip -> "\n" + harm(slip)).orElse("");
    }

    /** What the position is worth at this step. */
    String worth(int moves) {
        Position position = review.history().upTo(moves).position();
        return position.endsTheGame()
                ? text.outcome(position, names)
                : text.value(position.turn(), review.valueAfter(moves), names);
    }

    /** The mistake that is about to be made. */
    String ahead(Review.Slip slip) {
        return words().say(
                        "review.ahead",
                        Map.of(
                                "move", slip.move(),
                                "player", names.apply(slip.side()),
                                "cell", text.cell(review.history().cells().get(slip.move() - 1))));
    }

    String harm(Review.Slip slip) {
        if (loser.flatMap(review::losingSlip).equals(Optional.of(slip))) {
            return words().say(slip.isProven() ? "review.lost" : "review.lost.estimate");
        }
        return words().say("review.harm." + slip.kind());
    }

    private String drops(List<Review.Slip> slips) {
        String largest = slips.stream()
                .sorted(Comparator.comparingDouble(Review.Slip::drop).reversed())
                .limit(3)
                .map(slip -> words().say(
                                "review.drop",
                                Map.of(
                                        "move",
                                        slip.move(),
                                        "from",
                                        Math.round(100 * slip.had().share()),
                                        "to",
                                        Math.round(100 * slip.left().share()),
                                        "player",
                                        names.apply(slip.side()))))
                .collect(Collectors.joining(" · "));
        return slips.isEmpty() ? words().say("review.no-drop") : words().say("review.drops", Map.of("drops", largest));
    }

    private String chart() {
        List<Double> course = review.course();
        int bars = Math.min(MOST_BARS, course.size());
        return IntStream.rangeClosed(1, bars)
                .mapToObj(bar -> course.get(bar * course.size() / bars - 1))
                .map(share -> String.valueOf(BARS.charAt((int) Math.round(share * (BARS.length() - 1)))))
                .collect(Collectors.joining());
    }

    private Words words() {
        return text.words();
    }
}
