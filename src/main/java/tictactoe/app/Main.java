package tictactoe.app;

import java.nio.file.Path;
import java.time.Clock;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import tictactoe.app.config.Config;
import tictactoe.app.config.ConfigException;
import tictactoe.app.config.Token;
import tictactoe.discord.ConnectionException;
import tictactoe.service.StoreException;
import tictactoe.text.Catalogue;

/** The command line. With no arguments it runs the bot. */
@Command(
        name = "tictactoe-bot",
        description = "Plays tic-tac-toe on Discord. Set DISCORD_TOKEN and run it with no arguments.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class)
public final class Main implements Callable<Integer> {
    @Option(
            names = "--config",
            paramLabel = "FILE",
            scope = ScopeType.INHERIT,
            description = "Read settings from FILE instead of config/bot.toml.")
    private @Nullable Path configFile;

    public static void main(String[] args) {
        System.exit(new CommandLine(new Main())
                .setExecutionExceptionHandler((failure, commandLine, parsed) -> report(failure, commandLine))
                .execute(args));
    }

    @Override
    public Integer call() {
        Catalogue catalogue = Catalogue.bundled();
        Config config = Config.load(System.getenv(), Optional.ofNullable(configFile), catalogue.codes());
        Token token = Token.load(System.getenv());
        Logging.configure(config.logLevel());
        Bot bot = Bot.start(config, token, catalogue, Clock.systemUTC(), new Random());
        Runtime.getRuntime().addShutdownHook(new Thread(bot::close, "shutdown"));
        throw bot.awaitLoss();
    }

    /** What the host can put right gets one line. Anything else is a bug, and keeps its stack trace. */
    private static int report(Exception failure, CommandLine commandLine) throws Exception {
        boolean unusableSetup = failure instanceof ConfigException || failure instanceof StoreException;
        if (!unusableSetup && !(failure instanceof ConnectionException)) {
            throw failure;
        }
        commandLine.getErr().println(String.valueOf(failure.getMessage()).replaceAll("\\s*\\R\\s*", " "));
        return unusableSetup || ((ConnectionException) failure).isMisconfigured() ? ExitCode.USAGE : ExitCode.SOFTWARE;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Main.class.getPackage().getImplementationVersion();
            return new String[] {"tictactoe-bot " + Objects.requireNonNullElse(version, "(unpackaged)")};
        }
    }
}
