package tictactoe.app;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tictactoe.text.LanguageCodes;

/** Finds the host's files that are in the wrong folder or misnamed, and gives a warning for each. */
final class Misplaced {
    private static final List<String> LIKELY_FOLDERS = List.of(
            "", "config", "data", "target", "lang", "languages", "config/lang", "config/langs", "config/languages");

    /** Notepad and TextEdit add it, and Explorer and Finder then hide it. */
    private static final Pattern TXT = Pattern.compile("(?i)(\\.txt)+$");

    private static final String PROPERTIES = ".properties";
    private static final int MAX_LISTED = 5000;

    private Misplaced() {}

    static List<String> envFiles(Path expected) {
        Stream<Path> folders = Stream.of("", "config").map(expected::resolveSibling);
        return in(folders, name -> name.equalsIgnoreCase(".env") ? Optional.of(expected) : Optional.empty());
    }

    static List<String> configFiles(Path home, Path expected) {
        return in(likely(home), name -> name.matches("(?i)bot(\\.toml)+") ? Optional.of(expected) : Optional.empty());
    }

    static List<String> languageFiles(Path home, Path expected) {
        Stream<Path> folders = Stream.concat(Stream.of(expected, expected.resolveSibling("")), likely(home));
        return in(folders, name -> isLanguageFile(name) ? Optional.of(expected.resolve(name)) : Optional.empty());
    }

    private static Stream<Path> likely(Path home) {
        return LIKELY_FOLDERS.stream().map(home::resolve);
    }

    /** Other programs have an app.properties or a db.properties. */
    private static boolean isLanguageFile(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(PROPERTIES)
                && LanguageCodes.read(name.substring(0, name.length() - PROPERTIES.length()))
                        .map(code -> Locale.forLanguageTag(code).getLanguage())
                        .filter(List.of(Locale.getISOLanguages())::contains)
                        .isPresent();
    }

    /** {@code place} says where a file of some name belongs, if it is one of the bot's. */
    private static List<String> in(Stream<Path> folders, Function<String, Optional<Path>> place) {
        List<Path> files = folders.map(folder -> folder.toAbsolutePath().normalize())
                .distinct()
                .flatMap(folder -> list(folder).stream())
                .toList();
        List<String> warnings = new ArrayList<>();
        for (Path file : files) {
            Optional<Path> right =
                    place.apply(TXT.matcher(String.valueOf(file.getFileName())).replaceFirst(""));
            if (right.isPresent() && Files.isRegularFile(file) && !isSame(file, right.get())) {
                warnings.add(file + " is passed over; if it is meant for this bot, make it "
                        + right.get().toAbsolutePath());
            }
        }
        return warnings;
    }

    private static List<Path> list(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.limit(MAX_LISTED).sorted().toList();
        } catch (IOException | UncheckedIOException missingOrClosedToUs) {
            return List.of();
        }
    }

    private static boolean isSame(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException missing) {
            return false;
        }
    }
}
