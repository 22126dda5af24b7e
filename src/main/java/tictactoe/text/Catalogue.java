package tictactoe.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Collectors;

/** Every language that the bot speaks. */
public final class Catalogue {
    private static final String ENGLISH = "en";
    private static final List<String> BUNDLED = List.of(ENGLISH);

    private final Map<String, Words> languages;

    private Catalogue(Map<String, Words> languages) {
        this.languages = languages;
    }

    public static Catalogue bundled() {
        Map<String, Words> languages = new LinkedHashMap<>();
        BUNDLED.forEach(code -> languages.put(code, new Words(code, resource(code))));
        return new Catalogue(languages);
    }

    public List<String> codes() {
        return List.copyOf(languages.keySet());
    }

    public Words english() {
        return Objects.requireNonNull(languages.get(ENGLISH));
    }

    /** The language of a code or locale, so that {@code es-419} finds {@code es}. */
    public Optional<Words> find(String locale) {
        int dash = locale.indexOf('-');
        return Optional.ofNullable(languages.get(locale))
                .or(() -> dash < 0 ? Optional.empty() : find(locale.substring(0, dash)));
    }

    private static Map<String, String> resource(String code) {
        try (InputStream in = Catalogue.class.getResourceAsStream("/lang/" + code + ".properties")) {
            Properties texts = new Properties();
            texts.load(new InputStreamReader(Objects.requireNonNull(in, code), StandardCharsets.UTF_8));
            return texts.stringPropertyNames().stream()
                    .collect(Collectors.toUnmodifiableMap(key -> key, texts::getProperty));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
