package tictactoe.platform.clock;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import tictactoe.common.Availability.Span;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.Row;

/** A row for each span of time in which a shard could be reached, and for each outage of a guild. */
record UptimeStore(Database database) {
    /** A time in which one guild was unavailable. It has no end while it lasts. */
    record Outage(long guild, Instant from, Optional<Instant> to) {}

    /** The latest spans, oldest first. */
    List<Span> spans(int shardCount, int shard, int limit) {
        return database.read(handle -> handle.select("""
                SELECT * FROM (
                    SELECT * FROM uptime WHERE shard_count = ? AND shard = ? ORDER BY started_at DESC LIMIT ?) latest
                ORDER BY started_at""", shardCount, shard, limit)
                .map((columns, context) -> {
                    Row row = new Row(columns);
                    return new Span(row.time("started_at"), row.time("ended_at"), row.flag("after_restart"));
                })
                .list());
    }

    /** Adds spans, or gives a new end to those that it has. */
    void save(int shardCount, int shard, List<Span> spans) {
        database.update(handle -> spans.forEach(span -> handle.execute(
                """
                INSERT INTO uptime (shard_count, shard, started_at, ended_at, after_restart) VALUES (?, ?, ?, ?, ?)
                ON CONFLICT (shard_count, shard, started_at) DO UPDATE SET ended_at = excluded.ended_at""",
                shardCount,
                shard,
                span.from().toEpochMilli(),
                span.to().toEpochMilli(),
                span.afterRestart() ? 1 : 0)));
    }

    /** Oldest first. */
    List<Outage> outages() {
        return database.read(handle -> handle.select("SELECT * FROM outages ORDER BY started_at")
                .map((columns, context) -> {
                    Row row = new Row(columns);
                    return new Outage(row.number("server_id"), row.time("started_at"), row.optionalTime("ended_at"));
                })
                .list());
    }

    /** Adds outages, or gives an end to those that it has. */
    void save(List<Outage> outages) {
        database.update(handle -> outages.forEach(outage -> handle.createUpdate("""
                INSERT INTO outages (server_id, started_at, ended_at) VALUES (?, ?, ?)
                ON CONFLICT (server_id, started_at) DO UPDATE SET ended_at = excluded.ended_at""")
                .bind(0, outage.guild())
                .bind(1, outage.from().toEpochMilli())
                .bind(2, outage.to().map(Instant::toEpochMilli).orElse(null))
                .execute()));
    }

    void forgetOutside(Instant from, Instant to) {
        database.update(handle -> {
            handle.execute(
                    "DELETE FROM uptime WHERE ended_at < ? OR started_at > ?", from.toEpochMilli(), to.toEpochMilli());
            handle.execute(
                    "DELETE FROM outages WHERE COALESCE(ended_at, started_at) < ? OR started_at > ?",
                    from.toEpochMilli(),
                    to.toEpochMilli());
        });
    }
}
