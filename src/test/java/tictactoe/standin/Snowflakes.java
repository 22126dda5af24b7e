package tictactoe.standin;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import net.dv8tion.jda.api.utils.TimeUtil;

/** Ids that carry the present time, and only ever rise. */
final class Snowflakes {
    private static final AtomicInteger WORKERS = new AtomicInteger();
    private static final AtomicInteger GUILDS = new AtomicInteger();

    /** As at Discord, it keeps apart the ids that two stand-ins make in one millisecond. */
    private final int worker = (WORKERS.getAndIncrement() % 1024) << 12;

    private final AtomicLong last = new AtomicLong();
    private final long aheadMillis;

    Snowflakes(Duration ahead) {
        aheadMillis = ahead.toMillis();
    }

    long next() {
        long now = TimeUtil.getDiscordTimestamp(System.currentTimeMillis() + aheadMillis) | worker;
        return last.updateAndGet(before -> Math.max(before + 1, now));
    }

    /** An id for an account that was made a year ago. */
    long nextOld() {
        return next() - (Duration.ofDays(365).toMillis() << TimeUtil.TIMESTAMP_OFFSET);
    }

    /** An id for a guild, which is what decides its shard. */
    long nextOnShard(int shard, int shards) {
        long millis = (next() >> TimeUtil.TIMESTAMP_OFFSET) - Duration.ofDays(1).toMillis();
        long aligned = millis - millis % shards + shard;
        return aligned << TimeUtil.TIMESTAMP_OFFSET | GUILDS.getAndIncrement();
    }

    static int shardOf(long guildId, int shards) {
        return (int) ((guildId >> TimeUtil.TIMESTAMP_OFFSET) % shards);
    }
}
