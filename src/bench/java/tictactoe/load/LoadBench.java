package tictactoe.load;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import tictactoe.feature.tournament.TournamentFixture;

/**
 * What a move costs the packaged bot, and whether that grows with the number of live games. The bots run at the same
 * time, so that the machine's noise falls on all of them alike.
 *
 * <pre>
 * mvn -Dquick package
 * mvn -q test-compile exec:exec -Dbench.main=tictactoe.load.LoadBench -Dbench="--players 200"
 * mvn -q test-compile exec:exec -Dbench.main=tictactoe.load.LoadBench -Dbench="--tournament 64"
 * </pre>
 */
@Command(name = "LoadBench", showDefaultValues = true, sortOptions = false)
public final class LoadBench implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Option(names = "--players", description = "Members playing against each bot.")
    private int players = 200;

    @Option(names = "--pause", description = "Milliseconds that a player waits before each action, on average.")
    private int pause = 500;

    @Option(names = "--warm-up", description = "Seconds of play before measuring.")
    private int warmUp = 40;

    @Option(names = "--seconds", description = "Seconds of measured play.")
    private int seconds = 30;

    @Option(names = "--live-games", split = ",", description = "Other live games: one bot runs for each number.")
    private List<Integer> liveGames = List.of(10_000, 100_000);

    @Option(names = "--boards", split = ",", description = "The boards that the players are shared among.")
    private List<String> boards = List.of("3x3");

    @Option(names = "--servers", description = "Other servers that the bot is on, of 50 channels and 30 roles each.")
    private int guilds;

    @Option(names = "--database-url", description = "An empty database in place of a SQLite file, for one bot.")
    private String databaseUrl;

    @Option(names = "--tournament", description = "Measure this many members in one channel's tournament instead.")
    private int entrants;

    @Option(names = "--help", usageHelp = true, description = "Show this help.")
    private boolean help;

    public static void main(String[] args) {
        System.exit(new CommandLine(new LoadBench()).execute(args));
    }

    @Override
    public Integer call() throws Exception {
        checkOptions();
        return entrants > 0 ? holdTournament() : playTheBot();
    }

    private int holdTournament() throws IOException, InterruptedException {
        var trial = new TournamentTrial(Optional.ofNullable(databaseUrl));
        try {
            var tally = trial.run(
                    entrants, Duration.ofMillis(pause), Duration.ofSeconds(warmUp), Duration.ofSeconds(seconds));
            System.out.printf(
                    "A tournament of %d, %d ms between moves, %d s measured after %d s%n%n%s",
                    entrants, pause, seconds, warmUp, tally);
            return tally.meetsTarget() ? ExitCode.OK : ExitCode.SOFTWARE;
        } finally {
            trial.close();
        }
    }

    private int playTheBot() throws IOException, InterruptedException {
        List<Trial> trials = new ArrayList<>();
        try {
            for (int games : liveGames) {
                trials.add(new Trial(games, guilds, Optional.ofNullable(databaseUrl)));
            }
            warmUp(trials);
            var before = trials.stream().map(Trial::read).toList();
            Thread.sleep(Duration.ofSeconds(seconds).toMillis());
            var after = trials.stream().map(Trial::read).toList();

            List<Figures> figures = new ArrayList<>();
            for (int i = 0; i < trials.size(); i++) {
                figures.add(new Figures(liveGames.get(i), before.get(i), after.get(i)));
            }
            var report = new Report(figures, boards);
            System.out.printf(
                    "%d players for each bot, %d ms between moves, %d s measured after %d s%n%n%s",
                    players, pause, seconds, warmUp, report);
            return report.meetsTarget() ? ExitCode.OK : ExitCode.SOFTWARE;
        } finally {
            for (Trial trial : trials) {
                trial.close();
            }
        }
    }

    /** Players arrive over the first half, as they would, instead of all at once on a JVM that has compiled nothing. */
    private void warmUp(List<Trial> trials) throws InterruptedException {
        long half = Duration.ofSeconds(warmUp).toMillis() / 2;
        for (int player = 0; player < players; player++) {
            for (Trial trial : trials) {
                trial.admit(player, boards.get(player % boards.size()), Duration.ofMillis(pause));
            }
            Thread.sleep(half / players);
        }
        Thread.sleep(half);
    }

    private void checkOptions() {
        requireWithin("--players", players, 1, 5000);
        requireWithin("--pause", pause, 10, 60_000);
        requireWithin("--warm-up", warmUp, 0, 600);
        requireWithin("--seconds", seconds, 1, 600);
        if (entrants == 0) {
            requireWithin("the count of numbers in --live-games", liveGames.size(), 1, databaseUrl == null ? 4 : 1);
        } else {
            requireWithin("--tournament", entrants, 2, TournamentFixture.MOST_ENTRANTS);
            // The stand-in forgets a channel's older messages, so only their token, which lapses, finds the standings.
            requireWithin("--warm-up plus --seconds", warmUp + seconds, 1, 800);
        }
        requireWithin("--servers", guilds, 0, 50_000);
        liveGames.forEach(games -> requireWithin("--live-games", games, 0, 1_000_000));
        if (!Files.isRegularFile(MeteredBot.JAR)) {
            throw new ParameterException(spec.commandLine(), MeteredBot.JAR + " is missing; run mvn -Dquick package");
        }
    }

    private void requireWithin(String name, int value, int least, int most) {
        if (value < least || value > most) {
            throw new ParameterException(
                    spec.commandLine(), "%s must be from %d to %d, not %d".formatted(name, least, most, value));
        }
    }
}
