package tictactoe.service.clock;

import java.time.Clock;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.Result;
import tictactoe.runtime.Lanes;
import tictactoe.service.play.BotPlayer;
import tictactoe.service.play.Matches;
import tictactoe.service.store.MatchStore;

/** Finds the matches whose deadline has passed, applies their clocks, and restarts any search that was lost. */
public final class Sweep {
    private static final int BATCH = 200;

    private final MatchStore store;
    private final Matches matches;
    private final BotPlayer bot;
    private final Lanes lanes;
    private final Uptime uptime;
    private final Clock clock;

    public Sweep(MatchStore store, Matches matches, BotPlayer bot, Lanes lanes, Uptime uptime, Clock clock) {
        this.store = store;
        this.matches = matches;
        this.bot = bot;
        this.lanes = lanes;
        this.uptime = uptime;
        this.clock = clock;
    }

    /** Handles one batch and waits for it, so that the next finds none of it again. */
    public void run(Consumer<Match> onChange) {
        Set<Integer> shards = uptime.shardsUp();
        List<Match> overdue =
                shards.isEmpty() ? List.of() : store.overdue(clock.instant(), uptime.shardCount(), shards, BATCH);
        CompletableFuture.allOf(overdue.stream()
                        .map(match ->
                                CompletableFuture.runAsync(() -> settle(match, onChange), lanes.of(match.channel())))
                        .toArray(CompletableFuture<?>[]::new))
                .join();
    }

    private void settle(Match match, Consumer<Match> onChange) {
        // While the database is down each write waits its full time, and a batch of them would hold up the clicks.
        if (uptime.isDatabaseUp()) {
            matches.change(match.channel(), match.id(), (stage, timing) -> Result.of(stage))
                    .ifDone()
                    .map(bot::think)
                    .filter(settled -> settled.game().flatMap(Game::botToMove).isEmpty())
                    .ifPresent(onChange);
        }
    }
}
