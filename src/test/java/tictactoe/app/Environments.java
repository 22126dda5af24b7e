package tictactoe.app;

import java.nio.file.Path;
import java.util.Map;

final class Environments {
    private Environments() {}

    /** With no {@code .env} below it. */
    static Environment of(Map<String, String> variables) {
        return new Environment(variables, Path.of("no-such-folder", ".env"));
    }
}
