package tictactoe.app;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import tictactoe.text.TextFile;

/** The bot's password to Discord. It is kept apart from {@link Config}, so that only the connection is handed it. */
record Token(String value) {
    private static final int MAX_KIB = 64;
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
            // The start ends before it would log these, and one of them may be the cause.
            String leads = environment.warnings().stream()
                    .map(warning -> ". " + warning)
                    .collect(Collectors.joining());
            throw new ConfigException("DISCORD_TOKEN is not set; set it, in the environment or in "
                    + Path.of(".env").toAbsolutePath() + ", to " + WHERE + " (see docs/setup.md)" + leads);
        }
        Written first = given.get(0);
        if (given.size() > 1) {
            throw first.refused("and " + given.get(1).origin() + " are both set; keep one");
        }
        return parse(first.origin().endsWith(FILE) ? contents(first) : first);
    }

    private static Written contents(Written file) {
        String origin = file.origin() + " " + TextFile.excerpt(file.text());
        return new Written(origin, Environment.unquote(ConfigFile.text(HostPaths.of(file), MAX_KIB, origin)));
    }

    private static Token parse(Written pasted) {
        String token = pasted.literal().replaceFirst("(?i)^Bot\\s+", "");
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
