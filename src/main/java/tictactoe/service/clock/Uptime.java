package tictactoe.service.clock;

import java.time.Clock;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Since when members have been able to play: the process must be running, a shard connected and the database working. */
public final class Uptime {
    private final Clock clock;
    private final int shardCount;
    private final Map<Integer, Instant> shardsUpSince = new ConcurrentHashMap<>();
    private final Supplier<Optional<Instant>> databaseUpSince;
    private final SuspendDetector suspends;

    public Uptime(Clock clock, int shardCount, Supplier<Optional<Instant>> databaseUpSince, SuspendDetector suspends) {
        this.suspends = suspends;
        this.clock = clock;
        this.shardCount = shardCount;
        this.databaseUpSince = databaseUpSince;
    }

    public void shardUp(int shard) {
        shardsUpSince.putIfAbsent(shard, clock.instant());
    }

    public void shardDown(int shard) {
        shardsUpSince.remove(shard);
    }

    /** The bot is stopping: from here on it times nobody out. */
    public void stopClocks() {
        shardsUpSince.clear();
    }

    public boolean isDatabaseUp() {
        return databaseUpSince.get().isPresent();
    }

    public int shardCount() {
        return shardCount;
    }

    public int shardOf(long guild) {
        return (int) ((guild >>> 22) % shardCount);
    }

    public Set<Integer> shardsUp() {
        return Set.copyOf(shardsUpSince.keySet());
    }

    /** During an outage, or for another process's shard, this is the present moment, so no clock can run out. */
    public Instant reachableSince(long guild) {
        Instant database = databaseUpSince.get().orElse(null);
        Instant shard = shardsUpSince.get(shardOf(guild));
        if (database == null || shard == null) {
            return clock.instant();
        }
        return Collections.max(List.of(database, shard, suspends.awakeSince()));
    }
}
