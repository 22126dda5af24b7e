package tictactoe.feature.coach;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tictactoe.engine.Value;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.text.GameText;
import tictactoe.text.Symbols;
import tictactoe.text.Words;

/** Tells what a review found. A front end says what to call each side. */
record ReviewText(Review review, GameText text, Function<Mark, String> names) {
    private static final String BARS = "▁▂▃▄▅▆▇█";

    /** As many as fit on one line of a phone. */
    private static final int MOST_BARS = 24;

    String summary() {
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

    /** One step: the move, what was better, and what the position is then worth. */
    String step(int moves) {
        Position position = review.history().upTo(moves).position();
        String worth = position.endsTheGame()
                ? text.outcome(position, names)
                : text.value(position.turn(), review.valueAfter(moves), names);
        if (moves == 0) {
            return worth;
        }
        return text.move(
                        names.apply(position.turn().opponent()),
                        review.history().cells().get(moves - 1)) + "\n"
                + review.slipAt(moves).map(slip -> slip(slip) + "\n").orElse("") + worth;
    }

    /** What the colours of the free cells mean. */
    String legend(String mover) {
        return words().say(
                        "review.legend",
                        Map.of(
                                "player",
                                mover,
                                "win",
                                Symbols.of(Value.Exact.WIN),
                                "draw",
                                Symbols.of(Value.Exact.DRAW),
                                "loss",
                                Symbols.of(Value.Exact.LOSS)));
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

    private String slip(Review.Slip slip) {
        String kind = slip.isProven() ? ((Value.Exact) slip.had()).id() : "estimate";
        return words().say("review.slip." + kind, Map.of("cell", text.cell(slip.kept())));
    }

    private Words words() {
        return text.words();
    }
}
