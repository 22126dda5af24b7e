package tictactoe.app;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tictactoe.text.Languages;

/** What the host has written: the environment, {@code .env}, the config file and the language files. */
final class HostFiles {
    private final Optional<Path> configFile;
    private @Nullable Environment environment;

    HostFiles(Optional<Path> configFile) {
        this.configFile = configFile;
    }

    Languages languages() {
        return Languages.bundled().withFilesIn(languageFolder());
    }

    Path languageFolder() {
        return configFile.map(file -> file.resolveSibling("lang")).orElse(Path.of("config", "lang"));
    }

    Config config() {
        return config(languages());
    }

    Config config(Languages languages) {
        return Config.load(environment(), configFile, languages.codes());
    }

    /** This setting alone, whatever the values of the others. */
    String databaseUrl() {
        return Config.databaseUrl(environment(), configFile);
    }

    /** Read once, since a password manager may serve the file through a pipe. */
    Environment environment() {
        if (environment == null) {
            environment = Environment.of(System.getenv(), Path.of(".env"));
        }
        return environment;
    }

    /** Where the settings come from, the strongest first. */
    String sources() {
        return "the environment"
                + environment().file().map(file -> ", " + file.toAbsolutePath()).orElse("")
                + Config.fileToRead(configFile)
                        .map(file -> ", " + file.toAbsolutePath())
                        .orElseGet(() -> "; no config file, as there is no " + Config.DEFAULT_FILE.toAbsolutePath());
    }

    /** What looks meant for the bot, but is passed over. */
    List<String> warnings() {
        return List.of();
    }
}
