package tictactoe.terminal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tictactoe.game.First;
import tictactoe.lineup.BotChoice;
import tictactoe.lineup.EngineName;
import tictactoe.lineup.Level;
import tictactoe.rules.Mark;

@Command(name = "play", description = "Play a game in the terminal.")
final class PlayCommand implements Callable<Integer> {
    private final Supplier<Terminal> terminals;

    @ArgGroup
    private Opponent opponent = new Opponent();

    @Option(names = "--first", paramLabel = "WHO", description = "me (the default), opponent or random.")
    private First first = First.ME;

    @Mixin
    private GameOptions options = new GameOptions();

    PlayCommand(Supplier<Terminal> terminals) {
        this.terminals = terminals;
    }

    @Override
    public Integer call() {
        Terminal terminal = terminals.get();
        Optional<List<BotChoice>> admitted = terminal.admit(opponent.orElse(terminal.difficulty()), options.board());
        if (admitted.isEmpty()) {
            return ExitCode.USAGE;
        }
        RandomGenerator chance = options.chance(terminal);
        Map<Mark, BotChoice> bots = admitted.get().isEmpty()
                ? Map.of()
                : Map.of(first.starterMark(chance).opponent(), admitted.get().get(0));
        new TerminalGame(terminal, terminal.gameText(options.board()), bots, chance).play();
        return ExitCode.OK;
    }

    static final class Opponent {
        @Option(
                names = "--difficulty",
                paramLabel = "LEVEL",
                converter = Contender.OnLadder.class,
                description = "easy, medium, hard, unbeatable, or the number of a rung.")
        private @Nullable Contender level;

        @Option(names = "--engine", paramLabel = "ENGINE", description = "An engine by name, such as minimax.")
        private @Nullable EngineName engine;

        @Option(names = "--two-players", description = "Two people take turns at one keyboard.")
        private boolean twoPlayers;

        /** Nobody, for two players. */
        List<Contender> orElse(Level usual) {
            if (twoPlayers) {
                return List.of();
            }
            return List.of(level != null ? level : new Contender(engine != null ? engine.id() : usual.id()));
        }
    }
}
