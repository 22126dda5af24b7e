package tictactoe.app.config;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** The bot's password to Discord. It is kept apart from {@link Config}, so that only the connection is handed it. */
public record Token(String value) {
    private static final String WHERE = "the token from the Bot page at https://discord.com/developers/applications";

    /**
     * Reads {@code DISCORD_TOKEN}, or the file that {@code DISCORD_TOKEN_FILE} names.
     *
     * @throws ConfigException unless exactly one of them gives something that could be a token
     */
    public static Token load(Map<String, String> env) {
        Environment environment = new Environment(env);
        Optional<Value> direct = environment.get("DISCORD_TOKEN");
        Optional<Value> file = environment.get("DISCORD_TOKEN_FILE");
        if (direct.isPresent() && file.isPresent()) {
            throw new ConfigException("DISCORD_TOKEN and DISCORD_TOKEN_FILE are both set; keep one");
        }
        return parse(direct.or(() -> file.map(Token::contents))
                .orElseThrow(() ->
                        new ConfigException("DISCORD_TOKEN is not set; set it to " + WHERE + " (see docs/setup.md)")));
    }

    private static Value contents(Value file) {
        try {
            String text = ConfigFile.text(Path.of(file.text()), file.origin());
            return new Value(file.origin() + " " + file.text(), Environment.unquote(text));
        } catch (InvalidPathException e) {
            throw file.refused("is not a valid path");
        }
    }

    private static Token parse(Value pasted) {
        String token = pasted.text().replaceFirst("(?i)^Bot\\s+", "");
        // The HTTP client would refuse other characters too, but in a message that may quote the header.
        if (!token.matches("\\p{Graph}+")) {
            throw pasted.refused("must hold only " + WHERE + ", on one line and without spaces");
        }
        return new Token(token);
    }

    @Override
    public String toString() {
        return "Token[hidden]";
    }
}
