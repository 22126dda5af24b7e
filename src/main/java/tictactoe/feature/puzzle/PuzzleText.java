package tictactoe.feature.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.text.GameText;
import tictactoe.text.Words;

/** Tells a puzzle, and what came of a try. A front end says what to call each side. */
public record PuzzleText(Puzzle puzzle, Words words, Function<Mark, String> marks) {
    public String task() {
        return words.say("puzzle.task", Map.of("player", marks.apply(puzzle.side()), "moves", puzzle.winIn()));
    }

    public String rule() {
        return gameText().name() + ": " + gameText().rule();
    }

    /** A solver needs more than the next mark to go. */
    public Optional<String> liftingOrder(Position position) {
        String orders = Stream.of(Mark.values())
                .filter(mark -> !position.liftingOrder(mark).isEmpty())
                .map(mark -> marks.apply(mark) + " " + names(position.liftingOrder(mark)))
                .collect(Collectors.joining(" · "));
        return orders.isEmpty() || position.isOver()
                ? Optional.empty()
                : Optional.of(words.say("puzzle.order", Map.of("marks", orders)));
    }

    /** What the last move and its reply came to, unless there was none or it won. */
    public Optional<String> reply(Attempt attempt) {
        return attempt.line().isEmpty() || attempt.status() == Attempt.Status.SOLVED
                ? Optional.empty()
                : Optional.of(words.say(
                        "puzzle." + attempt.status().id(),
                        Map.of(
                                "cell",
                                gameText().cell(attempt.history().last().orElseThrow()),
                                "moves",
                                attempt.movesLeft())));
    }

    public String tries(PuzzleProgress progress) {
        return words.say(
                progress.solved() ? "puzzle.solved" : "puzzle.try",
                Map.of("try", progress.tries(), "tries", PuzzleProgress.TRIES));
    }

    /** For somebody who has no tries left. */
    public String solution(List<Integer> line) {
        return words.say("puzzle.solution", moves(line, 0));
    }

    /** The move that a board shows, counted from 1, is in bold. */
    public String refutation(List<Integer> line, int shown) {
        return words.say("puzzle.refutation", moves(line, shown));
    }

    String winningLine(List<Integer> line, int shown) {
        return words.say("puzzle.winning-line", moves(line, shown));
    }

    private Map<String, String> moves(List<Integer> line, int shown) {
        List<String> moves = new ArrayList<>();
        for (int cell : line) {
            String mark = marks.apply(Mark.atPly(puzzle.start().length() + moves.size()));
            // A phone must not part an emoji from its cell. A terminal's marks are letters, and it may know only ASCII.
            String move = mark
                    + (StringUtils.isAlpha(mark) ? " " : "\u00A0")
                    + puzzle.variant().layout().name(cell);
            moves.add(moves.size() + 1 == shown ? "**" + move + "**" : move);
        }
        return Map.of("moves", String.join(", ", moves));
    }

    private String names(List<Integer> cells) {
        return cells.stream().map(puzzle.variant().layout()::name).collect(Collectors.joining(", "));
    }

    private GameText gameText() {
        return new GameText(words, puzzle.variant());
    }
}
