package tictactoe.app;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;

/** The bot's password to Discord. It is kept apart from {@link Config}, so that only the connection is handed it. */
record Token(String value) {
    private static final String FILE = "DISCORD_TOKEN_FILE";
    private static final String WHERE = "the token from the Bot page at https://discord.com/developers/applications";

    /**
     * Reads {@code DISCORD_TOKEN}, or the file that {@code DISCORD_TOKEN_FILE} names.
     *
     * @throws ConfigException unless exactly one of them gives something that could be a token
     */
    static Token load(Environment environment) {
        List<Written> given = environment.firstSet("DISCORD_TOKEN", FILE);
        if (given.isEmpty()) {
            throw new ConfigException("DISCORD_TOKEN is not set; set it, in the environment or in "
                    + Path.of(".env").toAbsolutePath() + ", to " + WHERE + " (see docs/setup.md)");
        }
        Written first = given.get(0);
        if (given.size() > 1) {
            throw first.refused("and " + given.get(1).origin() + " are both set; keep one");
        }
        return parse(first.origin().endsWith(FILE) ? contents(first) : first);
    }

    private static Written contents(Written file) {
        try {
            String text = ConfigFile.text(Path.of(file.text()), file.origin());
            return new Written(file.origin() + " " + file.text(), Environment.unquote(text));
        } catch (InvalidPathException e) {
            throw file.refused("is not a valid path");
        }
    }

    private static Token parse(Written pasted) {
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
