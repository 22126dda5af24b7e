package tictactoe.platform.db;

import java.util.List;
import org.jdbi.v3.core.Handle;

/** Finds the rows of a table whose time in one column has come. It passes over those that are set aside. */
public record DueRows(String table, String key) {

    public List<Due> find(Handle handle, String column, String condition, Due.Query query) {
        return handle.createQuery("""
                SELECT %4$s, channel_id, %1$s FROM %3$s
                WHERE %2$s AND %1$s BETWEEN :after AND :now AND (%1$s > :after OR %4$s > :id)
                    AND (server_id >> 22) %% :count IN (<shards>) AND %5$s
                ORDER BY %1$s, %4$s LIMIT :limit""".formatted(column, condition, table, key, ReadableRows.notSetAside(key)))
                .bind("now", query.now().toEpochMilli())
                .bind("after", query.after().since().toEpochMilli())
                .bind("id", query.after().id())
                .bind("count", query.shardCount())
                .bindList("shards", query.shards())
                .bind("limit", query.limit())
                .map((columns, context) ->
                        new Due(columns.getLong(key), columns.getLong("channel_id"), new Row(columns).time(column)))
                .list();
    }
}
