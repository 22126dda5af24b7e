package tictactoe.app;

import java.net.InetSocketAddress;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import tictactoe.platform.db.Inspection;
import tictactoe.platform.db.Ownership;
import tictactoe.platform.db.ServerLock;
import tictactoe.platform.db.StoreException;
import tictactoe.text.LanguageException;
import tictactoe.text.Languages;

/** {@code doctor}. Each check reads only the settings that it needs, so that one mistake hides no other. */
@Command(
        name = "doctor",
        description = "Check the settings, the database, the token and the developer portal, without logging in.")
final class DoctorCommand implements Callable<Integer> {
    private final Supplier<HostFiles> files;
    private final Consumer<String> report;
    private final Set<String> faults = new HashSet<>();
    private Optional<InetSocketAddress> http = Optional.empty();
    private List<Integer> shards = List.of(0);
    private boolean botRuns;

    DoctorCommand(Supplier<HostFiles> files, Consumer<String> report) {
        this.files = files;
        this.report = report;
    }

    @Override
    public Integer call() {
        Main.setUpProcess("off");
        return passes() ? ExitCode.OK : ExitCode.USAGE;
    }

    /** Makes every check, and reports each in a line. */
    boolean passes() {
        attempt("Settings", this::settings).ifPresent(sources -> print("ok", "Settings", sources));
        Optional<Ownership> ownership = attempt("Database", this::database);
        http.flatMap(address -> attempt("Health check", () -> port(address)))
                .ifPresent(finding -> print("ok", "Health check", finding));
        attempt("Token", this::application)
                .ifPresentOrElse(
                        application -> portal(application, ownership),
                        () -> print("skip", "Developer portal", "needs a token that Discord accepts"));
        return faults.isEmpty();
    }

    private String settings() {
        Languages languages = files.get().languages();
        languages.warnings().forEach(warning -> print("note", "Languages", warning));
        Config config = files.get().config(languages);
        http = config.http();
        if (!config.shardIds().isEmpty()) {
            shards = config.shardIds();
        }
        files.get().warnings().forEach(warning -> print("note", "Settings", warning));
        ProxyVariables.load(files.get().environment());
        return files.get().sources();
    }

    private Ownership database() {
        String url = files.get().databaseUrl();
        String state = Inspection.of(url);
        Ownership ownership = Ownership.of(url);
        botRuns = ServerLock.isHeld(url, shards);
        print("ok", "Database", state);
        return ownership;
    }

    private String port(InetSocketAddress address) {
        try {
            new HealthServer(address, Optional::empty).close();
            return "port " + address.getPort() + " is free";
        } catch (ConfigException taken) {
            if (!botRuns) {
                throw taken;
            }
            return "port " + address.getPort() + " is taken, as it is while the bot runs";
        }
    }

    private Application application() {
        return DiscordApi.of(files.get().environment()).application();
    }

    private void portal(Application application, Optional<Ownership> ownership) {
        print("ok", "Token", "Discord accepts it");
        ownership
                .flatMap(found -> found.objectionTo(application.idAsLong()))
                .ifPresent(objection -> fail("Application", objection));
        for (Application.Check check : application.checks()) {
            if (check.passed()) {
                print("ok", check.subject(), check.finding());
            } else {
                fail(check.subject(), check.finding());
            }
        }
        if (!application.hasPrivacyPolicy()) {
            print(
                    "note",
                    "Privacy policy",
                    "Discord requires one; publish docs/privacy.md, and link it under General Information in the developer portal");
        }
        report.accept("Invite the bot with " + application.inviteLink());
    }

    private <T> Optional<T> attempt(String subject, Supplier<T> check) {
        try {
            return Optional.of(check.get());
        } catch (ConfigException | LanguageException e) {
            fail(subject, String.valueOf(e.getMessage()));
        } catch (StoreException e) {
            fail(subject, withRemedy(e, "check database-url, and that the database is up"));
        } catch (ConnectionException e) {
            fail(subject, withRemedy(e, "check the network, the proxy variables and DISCORD_API_URL"));
        }
        return Optional.empty();
    }

    /** The bot's own complaints give their remedy after a semicolon. A driver's or a socket's have none. */
    private static String withRemedy(RuntimeException failure, String remedy) {
        String message = String.valueOf(failure.getMessage());
        return message.contains("; ") ? message : message.replaceFirst("\\.$", "") + "; " + remedy;
    }

    private void fail(String subject, String fault) {
        if (faults.add(fault)) {
            print("FAIL", subject, fault);
        } else {
            print("skip", subject, "needs the settings put right");
        }
    }

    private void print(String verdict, String subject, String finding) {
        report.accept("%-5s %s: %s".formatted(verdict, subject, Main.onOneLine(finding)));
    }
}
