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

    /** A query for rows that are due, and what to do with each. */
    public record Job(Function<Due.Query, List<Due>> find, Consumer<Due> visit) {}

    private final Job job;
    private final Lanes lanes;
    private final Uptime uptime;
    private final Clock clock;
    private final AtomicInteger visiting = new AtomicInteger();
    private volatile Due after = Due.FIRST;

    public Sweep(Job job, Lanes lanes, Uptime uptime, Clock clock) {
        this.job = job;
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
        List<Due> batch = job.find().apply(new Due.Query(clock.instant(), uptime.shardCount(), shards, after, BATCH));
        after = batch.size() < BATCH ? Due.FIRST : batch.get(BATCH - 1);
        visiting.set(batch.size());
        batch.forEach(due -> lanes.run(due.channel(), () -> visit(due)));
    }

    private void visit(Due due) {
        try {
            // While the database is down each write waits its full time, and a batch of them would hold up the clicks.
            if (uptime.isDatabaseUp()) {
                job.visit().accept(due);
            }
        } finally {
            visiting.decrementAndGet();
        }
    }
}
