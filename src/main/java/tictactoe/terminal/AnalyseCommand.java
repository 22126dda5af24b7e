package tictactoe.terminal;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tictactoe.engine.EngineName;
import tictactoe.rules.Mark;
import tictactoe.rules.Notation;
import tictactoe.rules.Position;
import tictactoe.text.GameText;
import tictactoe.text.Words;

@Command(name = "analyse", description = "Show the exact value of every move in a position.")
final class AnalyseCommand implements Callable<Integer> {
    private final Supplier<Terminal> terminals;

    @Parameters(paramLabel = "POSITION", description = "The cells in reading order, such as x...o...x")
    private String written = "";

    @Option(names = "--engine", paramLabel = "ENGINE", description = "Add this engine's own scores and choice.")
    private @Nullable EngineName engine;

    @Option(names = "--json", description = "Print only JSON.")
    private boolean json;

    AnalyseCommand(Supplier<Terminal> terminals) {
        this.terminals = terminals;
    }

    @Override
    public Integer call() {
        Terminal terminal = terminals.get();
        Notation.Reading reading = Notation.position(written);
        if (reading instanceof Notation.Possible possible) {
            if (engine != null
                    && terminal.refuses(List.of(engine), possible.position().variant())) {
                return ExitCode.USAGE;
            }
            analyse(terminal, possible.position());
            return ExitCode.OK;
        }
        terminal.err().say(explain((Notation.Impossible) reading, terminal.words()));
        return ExitCode.USAGE;
    }

    private void analyse(Terminal terminal, Position position) {
        GameText gameText = terminal.gameText(position.variant());
        Analysis analysis = Analysis.of(position, terminal);
        Optional<EngineAnalysis> engineAnalysis = Optional.ofNullable(engine)
                .filter(name -> !position.isOver())
                .map(name -> EngineAnalysis.of(name, position, terminal));
        if (json) {
            ObjectNode result = analysis.json();
            engineAnalysis.ifPresent(given -> result.set("engine", given.json()));
            terminal.out().say(Json.line(result));
        } else {
            terminal.out().say(analysis.text(gameText));
            engineAnalysis.ifPresent(given -> terminal.out().say("\n" + given.text(gameText)));
        }
        if (position.isOver()) {
            (json ? terminal.err() : terminal.out()).say(gameText.outcome(position, Mark::name));
        }
    }

    private static String explain(Notation.Impossible flaw, Words words) {
        String sizes = Notation.grids().stream()
                .map(grid -> String.valueOf(grid.size()))
                .collect(Collectors.joining(", "));
        return switch (flaw) {
            case CHARACTERS -> words.say("terminal.position.characters");
            case LENGTH -> words.say("terminal.position.length", Map.of("sizes", sizes));
            case COUNTS -> words.say("terminal.position.counts");
            case TWO_WINNERS -> words.say("terminal.position.two-winners");
            case PLAY_AFTER_WIN -> words.say("terminal.position.play-after-win");
        };
    }
}
