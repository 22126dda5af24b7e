package tictactoe.paths;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.assertj.core.util.Files;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import tictactoe.common.Named;
import tictactoe.demo.DemoTour;
import tictactoe.feature.Registry;
import tictactoe.load.MeteredBot;
import tictactoe.paths.Timings.Kind;
import tictactoe.platform.db.Database;
import tictactoe.platform.runtime.Threads;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.wiring.WiredGame;

/**
 * Times every command and button on the built jar, and what a host runs, on a new database and on one with a long history.
 * It fails if a member waited too long for anything, or if the tours have missed a command or a button.
 */
@Command(name = "PathBench", showDefaultValues = true, sortOptions = false)
public final class PathBench implements Callable<Integer> {

    /** Until then the bot is solving its small boards and the day's puzzle, and a click shares the cores with that. */
    private static final Duration AFTER_START = Duration.ofSeconds(3);

    @Option(names = "--games", description = "Finished games in the large database, or 0 to leave that out.")
    private int games = 1_000_000;

    @Option(names = "--rounds", description = "Tours of each bot after its first.")
    private int rounds = 3;

    @Option(
            names = "--postgres",
            split = ",",
            paramLabel = "URL",
            description = "Two empty PostgreSQL databases, to time after SQLite.")
    private List<String> postgres = List.of();

    @Option(names = "--members-only", description = "Leave out the terminal, the library, the demo and bulk erasures.")
    private boolean membersOnly;

    @Option(names = "--help", usageHelp = true, description = "Show this help.")
    private boolean help;

    private final Path folder = Files.newTemporaryFolder().toPath();
    private final Timings timings = new Timings();
    private Discord discord;

    public static void main(String[] args) {
        System.exit(new CommandLine(new PathBench()).execute(args));
    }

    @Override
    public Integer call() throws Exception {
        if (games < 0
                || games > 10_000_000
                || rounds < 0
                || rounds > 20
                || !Set.of(0, 2).contains(postgres.size())) {
            System.err.println(
                    "--games is at most 10,000,000, --rounds at most 20, and --postgres takes two addresses");
            return ExitCode.USAGE;
        }
        // This builds the jar and its class-data archive, if need be.
        new ProcessBuilder("./run", "--version").inheritIO().start().waitFor();
        discord = new Discord();
        try {
            Guild guild = discord.guildWithId(Crowd.GUILD);
            // The stand-in's own cold start is not the bot's.
            Timings unused = new Timings();
            unused.begin("rehearsal");
            tour(guild, sqlite("rehearsal"), 1, unused);

            measure("SQLite", guild, sqlite("new"), sqlite("large"));
            if (!postgres.isEmpty()) {
                measure("PostgreSQL", guild, postgres.get(0), postgres.get(1));
            }
            return report();
        } finally {
            System.out.print(timings);
            discord.close();
            Files.delete(folder.toFile());
        }
    }

    private void measure(String kind, Guild guild, String fresh, String large) throws Exception {
        timings.begin(kind + ", new");
        measure(guild, fresh);
        if (!membersOnly && fresh.startsWith("jdbc:sqlite:")) {
            for (int round = 0; round <= rounds; round++) {
                timings.inRound(round);
                new HostTour(discord, folder, timings).play();
            }
            DemoTour.take(rounds, timings);
        }
        if (games > 0) {
            Crowd.store(games, large);
            timings.begin(kind + ", large");
            measure(guild, large);
        }
    }

    private void measure(Guild guild, String url) throws Exception {
        tour(guild, url, rounds, timings);
        if (!membersOnly) {
            HostTour host = new HostTour(discord, folder, timings);
            host.buildLibrary(url);
            timings.inRound(0);
            host.maintain(url);
            MeteredBot bot = new MeteredBot(discord, folder, url, Map.of());
            try {
                CommunityTour.eraseInBulk(new TimedMember(Crowd.regular(discord), timings), guild.channel());
            } finally {
                bot.stop();
            }
        }
    }

    private void tour(Guild guild, String url, int warmRounds, Timings into) throws IOException {
        Guild hasty = discord.guild();
        into.inRound(0);
        long start = System.nanoTime();
        MeteredBot bot = new MeteredBot(discord, folder, url, Map.of("TICTACTOE_CHALLENGE_TIMEOUT", "3s"));
        into.since(start, Kind.HOST, "./run, until it is ready");
        Threads.pause(AFTER_START);
        try {
            TimedMember ada = new TimedMember(Crowd.regular(discord), into);
            for (int round = 0; round <= warmRounds; round++) {
                into.inRound(round);
                TimedMember bo = new TimedMember(Crowd.member(discord, 10 + round), into);
                GameTour matches = new GameTour(guild, ada, bo);

                Runnable takeUp = matches.leaveToExpire(hasty);
                matches.take();
                takeUp.run();
                new CommunityTour(guild, ada, bo).take();
            }
            discord.assertNoComplaints();
        } finally {
            bot.stop();
        }
    }

    private int report() {
        List<String> missed = everyPath()
                .filter(path -> !timings.hasPathStarting(path))
                .sorted()
                .toList();
        List<String> slow = timings.overTheLimit();
        System.out.printf("Over %d ms: %s%nNot timed: %s%n", Timings.LIMIT_MILLIS, slow, missed);
        return slow.isEmpty() && missed.isEmpty() ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private Stream<String> everyPath() {
        try (Database database = Database.open(sqlite("rehearsal"), Clock.systemUTC())) {
            Registry registry = WiredGame.idle(database, Clock.systemUTC()).registry();
            List<String> paths = new ArrayList<>(
                    registry.buttons.keySet().stream().map(Named::id).toList());
            for (var command : registry.commands) {
                command.clicks().keySet().forEach(action -> paths.add(action.id()));
                paths.addAll(command.isMenu() ? List.of(command.name()) : slashPaths(command.name()));
            }
            return paths.stream();
        }
    }

    private List<String> slashPaths(String command) {
        List<String> subcommands = discord.commands().subcommandsOf(command);
        return subcommands.isEmpty()
                ? List.of("/" + command)
                : subcommands.stream().map(each -> "/" + command + " " + each).toList();
    }

    private String sqlite(String name) {
        return "jdbc:sqlite:" + folder.resolve(name + ".db");
    }
}
