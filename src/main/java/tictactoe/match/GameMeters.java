package tictactoe.match;

import io.micrometer.core.instrument.MeterRegistry;
import java.util.Optional;
import tictactoe.game.Commit;
import tictactoe.game.Game;
import tictactoe.platform.runtime.Meters;

/** Counts games and moves. */
record GameMeters(Meters meters) {
    void count(Commit commit) {
        commit.after()
                .game()
                .ifPresent(game ->
                        count(commit.before().filter(Game.class::isInstance).map(Game.class::cast), game));
    }

    private void count(Optional<Game> before, Game after) {
        MeterRegistry registry = meters.registry();
        String board = after.variant().id();
        if (before.isEmpty() || (!before.get().isLive() && after.isLive())) {
            registry.counter("games.started", "board", board).increment();
        }
        int moves = after.history().length()
                - before.map(old -> old.history().length()).orElse(0);
        if (moves > 0) {
            registry.counter("moves", "board", board).increment(moves);
        }
        if (before.filter(Game::isLive).isPresent()) {
            after.ending()
                    .ifPresent(ending -> registry.counter(
                                    "games.ended",
                                    "board",
                                    board,
                                    "cause",
                                    ending.cause().id())
                            .increment());
        }
    }
}
