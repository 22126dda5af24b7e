package tictactoe.platform.clock;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import tictactoe.common.Availability;
import tictactoe.platform.db.Database;
import tictactoe.platform.runtime.Clocks;

/**
 * When members could play: while the gateway gave signs of life, the database worked and our answers got through. It
 * keeps the good spans and not the cuts, so a crash, a suspended process and a silent socket all count without having
 * to be noticed.
 */
public final class Uptime {
    /** Twice the longest clock. */
    private static final Duration KEPT = Duration.ofDays(14);

    private final UptimeStore store;
    private final Map<Integer, ShardUptime> shards = new ConcurrentHashMap<>();
    private final Supplier<Optional<Instant>> databaseUpSince;
    private final Clocks clocks;
    private final Outages outages;
    private final Answers answers;
    private volatile int shardCount = 1;

    public Uptime(Database database, Clocks clocks) {
        this(new UptimeStore(database), database::upSince, clocks);
    }

    Uptime(UptimeStore store, Supplier<Optional<Instant>> databaseUpSince, Clocks clocks) {
        this.store = store;
        this.databaseUpSince = databaseUpSince;
        this.clocks = clocks;
        this.outages = new Outages(store.outages());
        this.answers = new Answers(
                clocks.machine(),
                past -> shards.values()
                        .forEach(shard -> shard.cutSince(clocks.now().minus(past))));
    }

    public Answers answers() {
        return answers;
    }

    /** Takes a shard for one of this process's. With a new count, what was known of the others no longer holds. */
    public synchronized void adopt(int shard, int count) {
        if (count != shardCount) {
            shards.clear();
            shardCount = count;
        }
        if (!shards.containsKey(shard)) {
            shards.put(shard, new ShardUptime(store.spans(count, shard, ShardUptime.SPANS_KEPT)));
        }
    }

    public void setConnected(int shard, boolean connected) {
        own(shard).ifPresent(own -> own.setConnected(connected));
    }

    /** A sign of life from a shard's gateway. If the next takes longer than {@code patience}, a cut lies between. */
    public void heard(int shard, Duration patience) {
        if (clocks.isSure()) {
            Clocks.Reading time = clocks.read();
            outages.date(time.now());
            if (answers.getThroughAt(time.machine())) {
                own(shard).ifPresent(own -> own.heard(time, patience, databaseUpSince.get()));
            }
        }
    }

    /** Whether the gateway has announced an outage of this guild that has not ended. */
    public boolean isUnavailable(long guild) {
        return outages.isOpen(guild);
    }

    public void setUnavailable(long guild, boolean unavailable) {
        outages.set(guild, unavailable, clocks);
    }

    /** What is not saved before a crash is taken for a cut. */
    public void save() {
        shards.forEach((id, shard) -> {
            List<Availability.Span> unsaved = shard.unsaved(databaseUpSince.get());
            if (!unsaved.isEmpty() && isDatabaseUp()) {
                saveOutages();
                store.save(shardCount, id, unsaved);
                shard.saved(unsaved);
            }
        });
    }

    public void forgetOld() {
        Instant now = clocks.now();
        outages.forgetOutside(now.minus(KEPT), now.plus(Clocks.SKEW));
        store.forgetOutside(now.minus(KEPT), now.plus(Clocks.SKEW));
    }

    /** Another process's shard has no spans here, so only that process can end its games on time. */
    public Availability of(long guild) {
        ShardUptime shard = shards.get(shardOf(guild));
        if (shard == null || !clocks.isSure()) {
            return new Availability(List.of());
        }
        return outages.takenFrom(shard.availability(databaseUpSince.get()), guild)
                .until(clocks.now().minus(answers.inDoubt()));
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
        return shards.keySet().stream()
                .filter(id -> own(id).filter(ShardUptime::isConnected).isPresent())
                .collect(Collectors.toSet());
    }

    /** These go first, so that no stored span covers an outage that is not stored. */
    private void saveOutages() {
        List<UptimeStore.Outage> unsaved = outages.unsaved();
        if (!unsaved.isEmpty()) {
            store.save(unsaved);
            outages.saved(unsaved);
        }
    }

    private Optional<ShardUptime> own(int shard) {
        return Optional.ofNullable(shards.get(shard));
    }
}
