package tictactoe.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A host's file of texts, named after its language. */
record LanguageFile(Path path) {
    private static final String SUFFIX = ".properties";
    private static final int MAX_KIB = 256;

    /** Copied from a web page, it has no-break spaces. Those within a text are meant. */
    private static final Pattern BEFORE_TEXT = Pattern.compile("(?m)^\\h*+[\\w.-]*+\\h*+[=:]?\\h*+");

    static List<LanguageFile> allIn(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> paths = Files.list(folder)) {
            return oneForEachLanguage(paths.sorted()
                    .map(LanguageFile::new)
                    .filter(LanguageFile::holdsTexts)
                    .toList());
        } catch (IOException e) {
            throw new LanguageException(folder, "cannot be read (" + e + ")");
        }
    }

    /** Only the texts that the file itself has. */
    Words read() {
        String content = TextFile.read(path, MAX_KIB, this::refused);
        Words words = parse(content);
        if (content.contains(TextFile.UNREADABLE)) {
            throw refused(words.texts().keySet().stream()
                    .filter(key -> words.say(key).contains(TextFile.UNREADABLE))
                    .sorted()
                    .findFirst()
                    .map(key -> TextFile.excerpt(key) + " " + TextFile.NOT_UTF_8)
                    .orElse(TextFile.NOT_UTF_8));
        }
        return words;
    }

    LanguageException refused(String fault) {
        return new LanguageException(path, fault);
    }

    private static List<LanguageFile> oneForEachLanguage(List<LanguageFile> files) {
        Set<String> codes = new HashSet<>();
        for (LanguageFile file : files) {
            if (!codes.add(file.code())) {
                throw file.refused("is a second file for " + file.code() + "; keep one");
            }
        }
        return files;
    }

    /** Editors and macOS leave hidden companions beside a file. */
    private boolean holdsTexts() {
        return name().endsWith(SUFFIX) && !name().startsWith(".");
    }

    private String name() {
        return String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
    }

    /** The one in its name. */
    String code() {
        return LanguageCodes.read(name().substring(0, name().length() - SUFFIX.length()))
                .orElseThrow(
                        () -> refused("is not named after a language code, as it.properties and pt-BR.properties are"));
    }

    private Words parse(String content) {
        try {
            return Words.parse(
                    code(),
                    BEFORE_TEXT
                            .matcher(content)
                            .replaceAll(start -> start.group().replaceAll("\\h", " ")));
        } catch (IllegalArgumentException e) {
            throw refused("has a \\u without four hex digits after it; write \\\\ for a backslash");
        }
    }
}
