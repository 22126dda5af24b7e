package tictactoe.service.store;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import tictactoe.game.Availability;

/** When each shard could be reached, and when a guild could not. Any method may throw {@link StoreException}. */
public interface UptimeStore {
    /** A time in which one guild was unavailable. It has no end while it lasts. */
    record Outage(long guild, Instant from, Optional<Instant> to) {}

    /** Oldest first. */
    List<Outage> outages();

    /** Adds outages, or gives an end to those that it has. */
    void save(List<Outage> outages);

    /** The latest spans, oldest first. */
    List<Availability.Span> spans(int shardCount, int shard, int limit);

    /** Adds spans, or gives a new end to those that it has. */
    void save(int shardCount, int shard, List<Availability.Span> spans);

    void forgetBefore(Instant cutoff);
}
