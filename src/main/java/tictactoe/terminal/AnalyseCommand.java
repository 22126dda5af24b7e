package tictactoe.terminal;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tictactoe.lineup.BotChoice;
import tictactoe.rules.Mark;
import tictactoe.rules.Notation;
import tictactoe.rules.Position;
import tictactoe.text.GameText;

@Command(name = "analyse", description = "Show the value of every move in a position.")
final class AnalyseCommand implements Callable<Integer> {
    private final Supplier<Terminal> terminals;

    @Mixin
    private PositionOptions options = new PositionOptions();

    @Option(
            names = "--engine",
            paramLabel = "ENGINE",
            description = "Add the scores and choice of this engine, level or rung. Repeat it to compare them.")
    private List<Contender> contenders = new ArrayList<>();

    @Option(names = "--json", description = "Print only JSON.")
    private boolean json;

    AnalyseCommand(Supplier<Terminal> terminals) {
        this.terminals = terminals;
    }

    @Override
    public Integer call() {
        Terminal terminal = terminals.get();
        Optional<Notation.Possible> found = options.read(terminal);
        if (found.isEmpty()) {
            return ExitCode.USAGE;
        }
        Optional<List<BotChoice>> engines =
                terminal.admit(contenders, found.get().position().variant());
        if (engines.isEmpty()) {
            return ExitCode.USAGE;
        }
        analyse(terminal, found.get(), engines.get());
        return ExitCode.OK;
    }

    private void analyse(Terminal terminal, Notation.Possible possible, List<BotChoice> engines) {
        Position position = possible.position();
        Function<Mark, String> names = mark -> possible.asWritten(mark).name();
        GameText text = terminal.gameText(position.variant());
        Analysis analysis = Analysis.of(position, terminal);
        List<EngineAnalysis> opinions = engines.stream()
                .filter(name -> !position.isOver())
                .map(name -> EngineAnalysis.of(name, position, terminal))
                .toList();
        if (json) {
            ObjectNode result = analysis.json();
            opinions.stream().findFirst().ifPresent(first -> result.set("engine", first.json()));
            if (opinions.size() > 1) {
                result.putArray("engines")
                        .addAll(opinions.stream().map(EngineAnalysis::json).toList());
            }
            terminal.out().say(Json.line(result));
        } else {
            terminal.out().say(analysis.text(text, names));
            opinions.forEach(opinion -> terminal.out().say("\n" + opinion.text(terminal, names)));
        }
        if (position.endsTheGame()) {
            (json ? terminal.err() : terminal.out()).say(text.outcome(position, names));
        }
    }
}
