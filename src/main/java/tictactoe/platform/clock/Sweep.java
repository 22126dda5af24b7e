package tictactoe.platform.clock;

import java.time.Clock;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import tictactoe.platform.db.Due;
import tictactoe.platform.runtime.Lanes;

/**
 * Finds the rows that are due, be it a deadline or a paint, and visits each on its channel's lane. After a full batch
 * it reads on from there, so rows that stay due keep no others waiting.
 */
public final class Sweep {
    private static final int BATCH = 200;

    private final Function<Due.Query, List<Due>> find;
    private final Consumer<Due> visit;
    private final Lanes lanes;
    private final Uptime uptime;
    private final Clock clock;
    private final AtomicInteger visiting = new AtomicInteger();
    private volatile Due after = Due.FIRST;

    public Sweep(Function<Due.Query, List<Due>> find, Consumer<Due> visit, Lanes lanes, Uptime uptime, Clock clock) {
        this.find = find;
        this.visit = visit;
        this.lanes = lanes;
        this.uptime = uptime;
        this.clock = clock;
    }

    /** Starts on one batch, unless the last is still being visited. */
    public void run() {
        Set<Integer> shards = uptime.shardsUp();
        if (visiting.get() > 0 || shards.isEmpty() || !uptime.isDatabaseUp()) {
            return;
        }
        List<Due> batch = find.apply(new Due.Query(clock.instant(), uptime.shardCount(), shards, after, BATCH));
        after = batch.size() < BATCH ? Due.FIRST : batch.get(BATCH - 1);
        visiting.set(batch.size());
        batch.forEach(due -> lanes.run(due.channel(), () -> visit(due)));
    }

    private void visit(Due due) {
        try {
            // While the database is down each write waits its full time, and a batch of them would hold up the clicks.
            if (uptime.isDatabaseUp()) {
                visit.accept(due);
            }
        } finally {
            visiting.decrementAndGet();
        }
    }
}
