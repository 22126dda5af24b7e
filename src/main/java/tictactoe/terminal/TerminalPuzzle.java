package tictactoe.terminal;

import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import tictactoe.engine.Engine;
import tictactoe.feature.puzzle.Attempt;
import tictactoe.feature.puzzle.PuzzleProgress;
import tictactoe.feature.puzzle.PuzzleText;
import tictactoe.rules.History;
import tictactoe.rules.Notation;
import tictactoe.rules.Position;

/** One puzzle at the keyboard, with the same three tries as in Discord. */
record TerminalPuzzle(Terminal terminal, PuzzleText text, Engine exact) {
    void play(LocalDate day) {
        Screen out = terminal.out();
        out.say(terminal.words().say("puzzle.title", Map.of("date", day)) + "\n" + text.rule() + "\n" + text.task());
        PuzzleProgress progress = PuzzleProgress.NONE;
        while (!progress.isOver()) {
            out.say(text.tries(progress));
            Attempt attempt = Attempt.of(text.puzzle());
            while (attempt.status() == Attempt.Status.PLAYING) {
                OptionalInt cell = ask(attempt.history());
                if (cell.isEmpty()) {
                    return;
                }
                attempt = attempt.play(cell.getAsInt(), exact);
                text.reply(attempt).ifPresent(out::say);
            }
            if (attempt.hasFailed()) {
                out.say(text.refutation(attempt.playedOut(exact), 0));
            }
            progress = progress.after(attempt);
        }
        out.say(
                progress.solved()
                        ? text.tries(progress)
                        : text.solution(Attempt.solved(text.puzzle(), exact).line()));
    }

    /** Empty if the player stops. */
    private OptionalInt ask(History history) {
        Position position = history.position();
        terminal.show(history, text.liftingOrder(position));
        while (true) {
            Optional<String> line = terminal.ask(position.turn().name());
            if (line.isEmpty()) {
                return OptionalInt.empty();
            }
            Optional<String> objection =
                    new InputHelp(terminal.gameText(position.variant()), position).objection(line.get());
            if (objection.isEmpty()) {
                return Notation.cell(position, line.get());
            }
            terminal.out().say(objection.get());
        }
    }
}
