package tictactoe.terminal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;
import tictactoe.feature.puzzle.Puzzle;
import tictactoe.feature.puzzle.PuzzleCalendar;
import tictactoe.feature.puzzle.PuzzleText;
import tictactoe.rules.Mark;

@Command(name = "puzzle", description = "Solve the daily puzzle.")
final class PuzzleCommand implements Runnable {
    private final Supplier<Terminal> terminals;

    @Option(
            names = "--date",
            paramLabel = "DATE",
            converter = Day.class,
            description = "Such as 2027-02-01. The default is today, in UTC.")
    private @Nullable LocalDate date;

    @Option(names = "--json", description = "Print the puzzle and its solution, as JSON.")
    private boolean json;

    PuzzleCommand(Supplier<Terminal> terminals) {
        this.terminals = terminals;
    }

    @Override
    public void run() {
        Terminal terminal = terminals.get();
        LocalDate day = date == null ? PuzzleCalendar.dayOf(terminal.clock().instant()) : date;
        PuzzleCalendar calendar = new PuzzleCalendar();
        Puzzle puzzle = calendar.on(day);
        if (json) {
            ObjectNode result = Json.object()
                    .put("date", day.toString())
                    .put("board", puzzle.variant().id());
            ArrayNode moves = result.putArray("moves");
            puzzle.start().cells().forEach(cell -> moves.add(cell + 1));
            terminal.out().say(Json.line(result.put("winIn", puzzle.winIn()).put("solution", puzzle.solution() + 1)));
        } else {
            new TerminalPuzzle(
                            terminal,
                            new PuzzleText(puzzle, terminal.words(), Mark::name),
                            calendar.solverOf(puzzle.variant()))
                    .play(day);
        }
    }

    static final class Day implements ITypeConverter<LocalDate> {
        @Override
        public LocalDate convert(String text) {
            try {
                return LocalDate.parse(Typed.plain(text));
            } catch (DateTimeParseException e) {
                throw new TypeConversionException("'" + text + "' is not a date such as 2027-02-01");
            }
        }
    }
}
