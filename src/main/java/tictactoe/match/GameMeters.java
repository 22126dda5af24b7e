package tictactoe.match;

import io.micrometer.core.instrument.MeterRegistry;
import tictactoe.game.Commit;
import tictactoe.game.Game;
import tictactoe.platform.runtime.Meters;

/** Counts games and moves. */
record GameMeters(Meters meters) {
    void count(Commit commit) {
        if (!(commit.after().stage() instanceof Game after)) {
            return;
        }
        Game before = commit.before().orElse(null) instanceof Game game ? game : null;
        MeterRegistry registry = meters.registry();
        String board = after.variant().id();
        if (before == null || (!before.isLive() && after.isLive())) {
            registry.counter("games.started", "board", board).increment();
        }
        int moves = after.history().length()
                - (before == null ? 0 : before.history().length());
        if (moves > 0) {
            registry.counter("moves", "board", board).increment(moves);
        }
        if (before != null && before.isLive() && !after.isLive()) {
            String cause = after.ending().orElseThrow().cause().id();
            registry.counter("games.ended", "board", board, "cause", cause).increment();
        }
    }
}
