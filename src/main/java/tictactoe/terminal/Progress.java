package tictactoe.terminal;

import java.time.Duration;
import java.time.Instant;
import java.util.Map;

/** Tells on standard error how far a long job has come. A short one ends before its first report. */
final class Progress {
    private static final Duration BETWEEN_REPORTS = Duration.ofSeconds(2);

    private final Terminal terminal;
    private final String key;
    private final int total;
    private Instant reported;

    Progress(Terminal terminal, String key, int total) {
        this.terminal = terminal;
        this.key = key;
        this.total = total;
        this.reported = terminal.clock().instant();
    }

    void reach(int done) {
        Instant now = terminal.clock().instant();
        if (now.isAfter(reported.plus(BETWEEN_REPORTS))) {
            terminal.err().say(terminal.words().say(key, Map.of("done", done, "total", total)));
            reported = now;
        }
    }
}
