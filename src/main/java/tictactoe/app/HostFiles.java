package tictactoe.app;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tictactoe.policy.HostDefaults;
import tictactoe.text.Languages;

/** What the host has written: the environment, {@code .env}, the config file and the language files. */
final class HostFiles {
    /** Where hosting services put the address of the database that they provide. */
    private static final String PROVIDED_DATABASE = "DATABASE_URL";

    private final Map<String, String> variables;
    private final Path folder;
    private final Optional<Path> namedFile;
    private @Nullable Environment environment;

    HostFiles(Optional<Path> configFile) {
        this(System.getenv(), Path.of(""), configFile);
    }

    HostFiles(Map<String, String> variables, Path folder, Optional<Path> configFile) {
        this.variables = variables;
        this.folder = folder;
        this.namedFile = configFile.map(file -> HostPaths.of(new Written("--config", file.toString())));
    }

    Languages languages() {
        return Languages.bundled().withFilesIn(languageFolder());
    }

    Path languageFolder() {
        return namedFile.orElseGet(this::usualFile).resolveSibling("lang");
    }

    /** For whatever uses the database, so it must be clear which one is meant. */
    Config config() {
        Config config = config(languages());
        requireChosenDatabase();
        return config;
    }

    /** For what leaves the database alone. */
    Config config(Languages languages) {
        return Config.load(environment(), configFile(), languages.codes());
    }

    /** This setting alone, whatever the values of the others. It must be clear which database is meant. */
    String databaseUrl() {
        requireChosenDatabase();
        return Config.databaseUrl(environment(), configFile());
    }

    /** Read once, since a password manager may serve the file through a pipe. */
    Environment environment() {
        if (environment == null) {
            environment = new Environment(variables, folder.resolve(".env"));
        }
        return environment;
    }

    /** Where the settings come from, the strongest first. */
    String sources() {
        return "the environment"
                + environment().file().map(file -> ", " + file.toAbsolutePath()).orElse("")
                + configFile()
                        .map(file -> ", " + file.toAbsolutePath())
                        .orElseGet(() -> "; no config file, as there is no "
                                + usualFile().toAbsolutePath());
    }

    /** What looks meant for the bot, but is passed over. */
    List<String> warnings() {
        List<String> warnings = new ArrayList<>(environment().warnings());
        unusedDatabase()
                .filter(provided -> !leavesDatabaseInDoubt(provided))
                .ifPresent(provided -> warnings.add(provided.origin() + " is passed over, and games are kept in "
                        + usualDatabase() + "; to use it, run copy-database and set " + Setting.DATABASE_URL.variable()
                        + " to it, or set that to " + HostDefaults.DATABASE_URL + " to keep the file"));
        if (namedFile.isEmpty()) {
            warnings.addAll(Misplaced.configFiles(folder, usualFile()));
        }
        warnings.addAll(Misplaced.languageFiles(folder, languageFolder()));
        return warnings;
    }

    /** One in a folder that cannot be entered may well exist, and reading it says what is wrong. */
    private Optional<Path> configFile() {
        Path usual = usualFile();
        boolean mayExist = Files.isDirectory(usual.resolveSibling("")) && !Files.notExists(usual);
        return namedFile.or(() -> mayExist ? Optional.of(usual) : Optional.empty());
    }

    private Path usualFile() {
        return folder.resolve(Path.of("config", "bot.toml"));
    }

    private Path usualDatabase() {
        return folder.resolve(HostDefaults.DATABASE_URL.replace("jdbc:sqlite:", ""))
                .toAbsolutePath();
    }

    private void requireChosenDatabase() {
        Optional<Written> provided = unusedDatabase().filter(this::leavesDatabaseInDoubt);
        if (provided.isPresent()) {
            throw provided.get()
                    .refused("is set, but may be another program's, and a hosting service may throw a new SQLite"
                            + " file away; choose by setting " + Setting.DATABASE_URL.variable()
                            + " (database-url) to the same address, or to " + HostDefaults.DATABASE_URL);
        }
    }

    private Optional<Written> unusedDatabase() {
        return environment()
                .get(PROVIDED_DATABASE)
                .filter(provided -> !Config.isGiven(Setting.DATABASE_URL, environment(), configFile()));
    }

    /** A line in {@code .env} for a kind of database that the bot cannot use is surely another program's. */
    private boolean leavesDatabaseInDoubt(Written provided) {
        boolean mayBeOurs = environment().isReal(PROVIDED_DATABASE)
                || provided.text().matches("(?is)(postgres|jdbc:(postgres|sqlite)).*");
        return mayBeOurs && !Files.exists(usualDatabase());
    }
}
