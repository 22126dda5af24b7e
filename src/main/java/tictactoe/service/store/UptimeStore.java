package tictactoe.service.store;

import java.time.Instant;
import java.util.List;
import tictactoe.game.Availability;

/** When each shard could be reached. Any method may throw {@link StoreException}. */
public interface UptimeStore {
    /** The latest spans, oldest first. */
    List<Availability.Span> spans(int shardCount, int shard, int limit);

    /** Adds spans, or gives a new end to those that it has. */
    void save(int shardCount, int shard, List<Availability.Span> spans);

    void forgetBefore(Instant cutoff);
}
