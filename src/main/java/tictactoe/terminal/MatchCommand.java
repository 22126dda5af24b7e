package tictactoe.terminal;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;
import tictactoe.engine.Decision;
import tictactoe.engine.Engine;
import tictactoe.engine.TimedMove;
import tictactoe.engine.Value;
import tictactoe.game.Series;
import tictactoe.lineup.BotChoice;
import tictactoe.lineup.EngineName;
import tictactoe.lineup.Level;
import tictactoe.rules.History;
import tictactoe.rules.Mark;
import tictactoe.rules.Outcome;
import tictactoe.rules.Position;
import tictactoe.text.GameText;

@Command(name = "match", description = "Let two engines, levels or rungs play each other.")
final class MatchCommand implements Callable<Integer> {
    /** A game of Ultimate has some sixty moves to judge. */
    private static final double JUDGING_EFFORT = 0.1;

    private final Supplier<Terminal> terminals;

    @Parameters(index = "0", paramLabel = "X", description = "The engine, level or rung's number that moves first.")
    private Contender x = new Contender(EngineName.RANDOM.id());

    @Parameters(index = "1", paramLabel = "O", description = "The engine, level or rung's number that moves second.")
    private Contender o = new Contender(EngineName.RANDOM.id());

    @Option(
            names = "--games",
            paramLabel = "N",
            converter = Count.class,
            description = "One game (the default) prints every move; more print a tally.")
    private int games = 1;

    @Option(names = "--json", description = "Print only the tally, as JSON.")
    private boolean json;

    @Mixin
    private GameOptions options = new GameOptions();

    MatchCommand(Supplier<Terminal> terminals) {
        this.terminals = terminals;
    }

    @Override
    public Integer call() {
        Terminal terminal = terminals.get();
        Optional<List<BotChoice>> sides = terminal.admit(List.of(x, o), options.board());
        if (sides.isEmpty()) {
            return ExitCode.USAGE;
        }
        hold(terminal, sides.get());
        return ExitCode.OK;
    }

    private void hold(Terminal terminal, List<BotChoice> sides) {
        List<Engine> engines = sides.stream()
                .map(side -> terminal.engines().of(side, options.board()))
                .toList();
        GameText gameText = terminal.gameText(options.board());
        Function<Mark, String> names = mark -> terminal.name(mark, of(mark, sides), options.board());
        RandomGenerator chance = options.chance(terminal);
        if (json) {
            Series tally = tally(terminal, engines, chance);
            terminal.out()
                    .say(Json.line(Json.object()
                            .put("x", tally.x())
                            .put("draw", tally.draws())
                            .put("o", tally.o())));
        } else if (games == 1) {
            History game = play(
                    engines,
                    chance,
                    (before, move) ->
                            terminal.out().say(gameText.timed(before, valued(terminal, before, move), names)));
            terminal.show(game);
            terminal.out().say(gameText.outcome(game.position(), names));
        } else {
            terminal.out().say(gameText.series(tally(terminal, engines, chance), names));
        }
    }

    private Series tally(Terminal terminal, List<Engine> engines, RandomGenerator chance) {
        Series tally = Series.NEW;
        Progress progress = new Progress(terminal, "terminal.progress.games", games);
        for (int played = 1; played <= games; played++) {
            Position end = play(engines, chance, (before, move) -> {}).position();
            tally = tally.plus(end.win().map(Outcome.Win::winner));
            progress.reach(played);
        }
        return tally;
    }

    private History play(List<Engine> engines, RandomGenerator chance, BiConsumer<Position, TimedMove> watcher) {
        History game = History.empty(options.board());
        while (!game.position().endsTheGame()) {
            Engine mover = of(game.position().turn(), engines);
            TimedMove move = TimedMove.by(mover, game.position(), chance);
            watcher.accept(game.position(), move);
            game = game.play(move.decision().cell());
        }
        return game;
    }

    /** Where the engine has no value for its move, the strongest engine gives one. */
    private static TimedMove valued(Terminal terminal, Position before, TimedMove move) {
        Decision made = move.decision();
        Optional<Value> value = made.value()
                .or(() -> terminal.engines()
                        .of(Level.UNBEATABLE, before.variant(), JUDGING_EFFORT)
                        .value(before.play(made.cell()))
                        .map(Value::forOpponent));
        return new TimedMove(
                new Decision(made.cell(), made.reason(), value, made.positions(), made.winIn()), move.time());
    }

    private static <T> T of(Mark mark, List<T> sides) {
        return sides.get(mark == Mark.X ? 0 : 1);
    }

    static final class Count implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            if (!Typed.plain(text).matches("0*[1-9]\\d{0,8}")) {
                throw new TypeConversionException("'" + text + "' is not a number from 1 to 999999999");
            }
            return Integer.valueOf(Typed.plain(text));
        }
    }
}
