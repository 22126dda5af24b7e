package tictactoe.storage;

import java.time.Instant;
import java.util.List;
import tictactoe.game.Availability.Span;
import tictactoe.service.store.UptimeStore;
import tictactoe.storage.db.Database;

/** A row for each span of time in which a shard could be reached. */
public record SqlUptimeStore(Database database) implements UptimeStore {
    @Override
    public List<Span> spans(int shardCount, int shard, int limit) {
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

    @Override
    public void save(int shardCount, int shard, List<Span> spans) {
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

    @Override
    public void forgetBefore(Instant cutoff) {
        database.writeOnce(handle -> handle.execute("DELETE FROM uptime WHERE ended_at < ?", cutoff.toEpochMilli()));
    }
}
