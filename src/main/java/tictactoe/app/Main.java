package tictactoe.app;

import java.nio.file.Path;
import java.security.Security;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.TimeZone;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import net.dv8tion.jda.api.requests.RestAction;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IParameterExceptionHandler;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import tictactoe.lineup.Engines;
import tictactoe.platform.db.StoreException;
import tictactoe.platform.runtime.Threads;
import tictactoe.terminal.Commands;
import tictactoe.terminal.Terminal;
import tictactoe.text.LanguageException;
import tictactoe.text.Languages;

/** The command line. With no arguments it runs the bot. */
@Command(
        name = "tictactoe-bot",
        description = "Plays tic-tac-toe on Discord. Set DISCORD_TOKEN and run it with no arguments.",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class)
public final class Main implements Callable<Integer> {
    private static final Duration STOP_LIMIT = Duration.ofSeconds(7);

    @Option(
            names = "--config",
            paramLabel = "FILE",
            scope = ScopeType.INHERIT,
            description =
                    "Read settings from FILE instead of config/bot.toml, and texts from the lang folder beside it.")
    private @Nullable Path configFile;

    private @Nullable HostFiles files;

    public static void main(String[] args) {
        // With nothing to parse, the start is spared the loading of the parser.
        try {
            System.exit(args.length == 0 ? new Main().call() : execute(args));
        } catch (RuntimeException failure) {
            System.exit(report(failure));
        }
    }

    private static int execute(String[] args) {
        Main main = new Main();
        Supplier<Config> config = main::begin;
        CommandLine commands = new CommandLine(main)
                .addSubcommand(new DemoCommand(main::files))
                .addSubcommand(new DoctorCommand(main::files, System.out::println))
                .addSubcommand(new BackupCommand(config))
                .addSubcommand(new RestoreCommand(config))
                .addSubcommand(new ForgetCommand(config))
                .addSubcommand(new CopyDatabaseCommand(config))
                .addSubcommand(new AdoptCommand(main));
        IParameterExceptionHandler usual = commands.getParameterExceptionHandler();
        return Commands.addTo(commands, main::terminal)
                .setParameterExceptionHandler(
                        (mistake, given) -> usual.handleParseException(withoutUrls(mistake), given))
                .setExecutionExceptionHandler((failure, commandLine, parsed) -> report(failure))
                .execute(args);
    }

    @Override
    public Integer call() {
        Config config = begin();
        Token token = Token.load(files().environment());
        Proxies proxies = ProxyVariables.load(files().environment());

        Logger log = LoggerFactory.getLogger(Main.class);
        log.info("{} on Java {}", version(), System.getProperty("java.version"));
        log.info("Settings: {}", files().sources());
        files().warnings().forEach(log::warn);
        // JDA would take a stack trace for every request, and ours are made on the thread that waits for them.
        RestAction.setPassContext(false);
        Bot bot = new Bot(config, token, proxies, files().languageFolder(), Clock.systemUTC(), new Random());
        // The first shard is in play long before the last is ready, and a stop must let its answers land too.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(bot), "shutdown"));
        bot.connect();
        throw bot.awaitLoss();
    }

    /** Whatever hangs, the process ends before a supervisor loses patience. Every move shown is already stored. */
    private static void stop(Bot bot) {
        Thread closing = Threads.named("closing").newThread(bot::close);
        closing.start();
        try {
            closing.join(STOP_LIMIT.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Reads the settings, and sets the process up by them. */
    Config begin() {
        Config config = files().config();
        setUpProcess(config.logLevel());
        return config;
    }

    static void setUpProcess(String logLevel) {
        Logging.configure(logLevel);
        // The log has taken the machine's zone by now. The driver would send it to PostgreSQL, which may not know it.
        TimeZone.setDefault(TimeZone.getTimeZone(ZoneOffset.UTC));
        // A provider's failover points the same name at another server, and Java would keep the old one for 30 seconds.
        Security.setProperty("networkaddress.cache.ttl", "5");
    }

    /** Made late, since {@code --config} is parsed after the commands are built. */
    HostFiles files() {
        if (files == null) {
            files = new HostFiles(Optional.ofNullable(configFile));
        }
        return files;
    }

    private Terminal terminal() {
        Languages languages = files().languages();
        Config config = files().config(languages);
        return Terminal.ofThisProcess(
                languages,
                config.language(),
                new Engines(config.thinkTime()),
                config.difficulty(),
                Clock.systemUTC(),
                new Random());
    }

    /** Picocli quotes the arguments of a mistyped command, and a database's address holds a password. */
    private static ParameterException withoutUrls(ParameterException mistake) {
        String message = String.valueOf(mistake.getMessage());
        return message.contains("://")
                ? new ParameterException(mistake.getCommandLine(), message.replaceFirst("(?s)://.*", "://[left out]"))
                : mistake;
    }

    /** What the host can put right gets one line. Anything else is a bug, and keeps its stack trace. */
    private static int report(Exception failure) {
        boolean misconfigured;
        if (failure instanceof StoreException store) {
            misconfigured = store.isMisconfigured();
        } else if (failure instanceof ConnectionException connection) {
            misconfigured = connection.isMisconfigured();
        } else if (failure instanceof ConfigException || failure instanceof LanguageException) {
            misconfigured = true;
        } else if (failure.getCause() instanceof StoreException || failure.getCause() instanceof LanguageException) {
            // The library wraps them, since they are no part of its API.
            return report((Exception) failure.getCause());
        } else {
            failure.printStackTrace();
            return ExitCode.SOFTWARE;
        }
        System.err.println(onOneLine(String.valueOf(failure.getMessage())));
        return misconfigured ? ExitCode.USAGE : ExitCode.SOFTWARE;
    }

    static String onOneLine(String text) {
        return text.replaceAll("\\s*\\R\\s*", " ");
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {version()};
        }
    }

    private static String version() {
        String version = Main.class.getPackage().getImplementationVersion();
        return "tictactoe-bot " + Objects.requireNonNullElse(version, "(unpackaged)");
    }
}
