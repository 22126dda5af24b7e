package tictactoe.service;

import java.time.Clock;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import tictactoe.game.Game;
import tictactoe.game.Result;
import tictactoe.game.Table;

/** Finds the tables whose deadline has passed, applies their clocks, and restarts any search that was lost. */
public final class Sweep {
    private static final int BATCH = 200;

    private final TableStore store;
    private final Tables tables;
    private final BotPlayer bot;
    private final Lanes lanes;
    private final Uptime uptime;
    private final Clock clock;

    public Sweep(TableStore store, Tables tables, BotPlayer bot, Lanes lanes, Uptime uptime, Clock clock) {
        this.store = store;
        this.tables = tables;
        this.bot = bot;
        this.lanes = lanes;
        this.uptime = uptime;
        this.clock = clock;
    }

    /** Handles one batch and waits for it, so that the next finds none of it again. */
    public void run(Consumer<Table> onChange) {
        Set<Integer> shards = uptime.shardsUp();
        List<Table> overdue =
                shards.isEmpty() ? List.of() : store.overdue(clock.instant(), uptime.shardCount(), shards, BATCH);
        CompletableFuture.allOf(overdue.stream()
                        .map(table ->
                                CompletableFuture.runAsync(() -> settle(table, onChange), lanes.of(table.channel())))
                        .toArray(CompletableFuture<?>[]::new))
                .join();
    }

    private void settle(Table table, Consumer<Table> onChange) {
        // While the database is down each write waits its full time, and a batch of them would hold up the clicks.
        if (uptime.isDatabaseUp()) {
            tables.change(table.channel(), table.id(), (stage, timing) -> Result.of(stage))
                    .ifDone()
                    .map(bot::think)
                    .filter(settled -> settled.game().flatMap(Game::botToMove).isEmpty())
                    .ifPresent(onChange);
        }
    }
}
