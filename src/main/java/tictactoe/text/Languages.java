package tictactoe.text;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tictactoe.common.Resources;

/** Every language that the bot speaks. */
public final class Languages {
    /** In place of a language's code: follow Discord. */
    public static final String AUTO = "auto";

    private static final String ENGLISH = "en";

    /** These and a host's own have always been choices in Discord, so they stay so. */
    private static final List<String> ALWAYS_LISTED = List.of(ENGLISH, "th", "tr", "bn", "es", "pt-BR", "fr", "de");

    private static final List<String> LISTED_IF_ROOM = List.of("ar", "id", "it", "nl", "pl", "ru", "sr", "vi", "ja");

    private static final List<String> BUNDLED =
            Stream.concat(ALWAYS_LISTED.stream(), LISTED_IF_ROOM.stream()).toList();

    /** Discord offers 25 choices for an option, and "auto" takes one. */
    private static final int MAX_CHOICES = 24;

    private static final int MAX_ADDED = MAX_CHOICES - ALWAYS_LISTED.size();

    /** Keys that a release had, and that a host's file may still hold. */
    static final Set<String> RETIRED = Set.of(
            "button.another",
            "puzzle.first-try-only",
            "puzzle.practice",
            "help.boards",
            "leaderboard.at-least",
            "leaderboard.order");

    private final Map<String, Words> languages;

    /** Of each of the host's files, the language's code and the one in its name. */
    private final List<String> hostCodes;

    private final List<String> warnings;
    private final CommandNames commandNames;

    private Languages(
            Map<String, Words> languages, List<String> hostCodes, List<String> warnings, CommandNames commandNames) {
        this.hostCodes = hostCodes;
        this.warnings = warnings;
        this.commandNames = commandNames;
        this.languages = languages;
    }

    public static Languages bundled() {
        return Bundled.ALL;
    }

    /** A class of its own, so that they are read once, when first asked for. */
    private static final class Bundled {
        static final Languages ALL = read();

        private static Languages read() {
            Map<String, Words> languages = new LinkedHashMap<>();
            Words english = resource(ENGLISH);
            BUNDLED.forEach(code -> languages.put(code, resource(code).over(english)));
            return new Languages(languages, List.of(), List.of(), CommandNames.PLAIN);
        }
    }

    /**
     * These languages with a host's files laid over them. The folder need not exist.
     *
     * @throws LanguageException if a file cannot be used
     */
    public Languages withFilesIn(Path folder) {
        Map<String, Words> all = new LinkedHashMap<>(languages);
        LanguageValidator validator = new LanguageValidator(english());
        List<String> fromHost = new ArrayList<>(hostCodes);
        List<String> passedOver = new ArrayList<>();
        List<LanguageFile> files = LanguageFile.allIn(folder);
        Set<String> taken = files.stream().map(LanguageFile::code).collect(Collectors.toCollection(HashSet::new));
        for (LanguageFile file : files) {
            Words written = file.read();
            Map<String, String> texts = new HashMap<>(written.texts());
            RETIRED.stream()
                    .sorted()
                    .filter(key -> texts.remove(key) != null)
                    .forEach(
                            key -> passedOver.add(file.path() + ": " + key + " is no longer used, and is passed over"));
            // de-DE stands for de, unless that has a file of its own.
            String usual = LanguageCodes.usual(written.code());
            Words words = completed(new Words(taken.add(usual) ? usual : written.code(), texts));
            validator.firstFault(words).ifPresent(fault -> {
                throw file.refused(fault);
            });
            all.put(words.code(), words);
            fromHost.add(words.code());
            fromHost.add(written.code());
            if (all.size() > BUNDLED.size() + MAX_ADDED) {
                throw file.refused("is one language too many; Discord can list " + MAX_ADDED + " that are not bundled");
            }
        }
        return new Languages(all, List.copyOf(fromHost), List.copyOf(passedOver), commandNames);
    }

    /** These languages, speaking of the commands by other names. */
    public Languages naming(CommandNames names) {
        Map<String, Words> all = new LinkedHashMap<>(languages);
        UnaryOperator<String> renaming = names.renamingIn(english());
        all.replaceAll((code, words) -> words.rewritten(renaming));
        return new Languages(all, hostCodes, warnings, names);
    }

    public CommandNames commandNames() {
        return commandNames;
    }

    /** What a host should know about their files, a line each. */
    public List<String> warnings() {
        return warnings;
    }

    /** Every code that a host may choose. */
    public List<String> codes() {
        return Stream.concat(languages.keySet().stream(), hostCodes.stream())
                .distinct()
                .toList();
    }

    /** The codes that Discord has room to offer. A bundled language that the host has a file for precedes the rest. */
    public List<String> choices() {
        List<String> added =
                hostCodes.stream().filter(code -> !BUNDLED.contains(code)).toList();
        return Stream.of(ALWAYS_LISTED, added, hostCodes, LISTED_IF_ROOM)
                .flatMap(List::stream)
                .filter(languages::containsKey)
                .distinct()
                .limit(MAX_CHOICES)
                .toList();
    }

    public Words english() {
        return Objects.requireNonNull(languages.get(ENGLISH));
    }

    /** The language of a code or locale, so that {@code es-419} finds {@code es}. */
    public Optional<Words> find(String locale) {
        Words words = languages.getOrDefault(locale, languages.get(LanguageCodes.usual(locale)));
        int dash = locale.lastIndexOf('-');
        return words != null || dash < 0 ? Optional.ofNullable(words) : find(locale.substring(0, dash));
    }

    private Words completed(Words partial) {
        String code = partial.code();
        Words base = find(code).orElseGet(this::english);
        return partial.over(
                languages.containsKey(code) ? base : new Words(code, Map.of("language.name", code)).over(base));
    }

    static Words resource(String code) {
        return Words.parse(code, Resources.text("lang/" + code + ".properties"));
    }
}
