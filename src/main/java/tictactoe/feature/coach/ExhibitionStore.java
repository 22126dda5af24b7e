package tictactoe.feature.coach;

import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;
import tictactoe.common.Named;
import tictactoe.engine.Decision;
import tictactoe.engine.Reason;
import tictactoe.engine.TimedMove;
import tictactoe.engine.Value;
import tictactoe.lineup.EngineName;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.ReadableRows;
import tictactoe.platform.db.Row;
import tictactoe.platform.db.StoredData;
import tictactoe.rules.Variant;

/** Exhibitions, with a row for each move. */
final class ExhibitionStore implements StoredData {
    private static final Duration KEPT = Duration.ofDays(30);

    /** Each takes up to 81 moves with it. */
    private static final int ERASED_AT_ONCE = 50;

    private final Database database;
    private final ReadableRows<Exhibition> rows;

    ExhibitionStore(Database database) {
        this.database = database;
        this.rows = new ReadableRows<>(database, "exhibitions", handle -> row -> exhibition(handle, row));
    }

    Optional<Exhibition> find(long id) {
        return rows.where("id = ?", id).stream().findFirst();
    }

    /** Those of earlier releases have no date, and stay. */
    void forgetOld() {
        rows.deleteWhere("made_at < ?", database.now().minus(KEPT).toEpochMilli());
    }

    void save(Exhibition exhibition) {
        database.update(handle -> {
            int added = handle.execute(
                    """
                    INSERT INTO exhibitions (id, channel_id, server_id, installed, locale, host_id, variant, x_engine, o_engine,
                        made_at)
                    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING""",
                    exhibition.id(),
                    exhibition.venue().channel(),
                    exhibition.venue().guild(),
                    exhibition.venue().installed() ? 1 : 0,
                    exhibition.venue().locale(),
                    exhibition.host(),
                    exhibition.variant().id(),
                    exhibition.x().id(),
                    exhibition.o().id(),
                    database.now().toEpochMilli());
            if (added == 1) {
                saveMoves(handle, exhibition);
            }
        });
    }

    /** Only its host could step through one, so it goes with them. */
    @Override
    public boolean eraseBatchOf(Handle handle, long member) {
        return handle.execute(
                        "DELETE FROM exhibitions WHERE id IN (SELECT id FROM exhibitions WHERE host_id = ? LIMIT ?)",
                        member,
                        ERASED_AT_ONCE)
                == ERASED_AT_ONCE;
    }

    @Override
    public void takeBackMended() {
        rows.takeBackMended((handle, id) -> {});
    }

    @Override
    public void eraseGuild(long guild) {
        database.deleteGuild("exhibitions", "id", guild);
    }

    private static void saveMoves(Handle handle, Exhibition exhibition) {
        PreparedBatch batch = handle.prepareBatch("""
                INSERT INTO exhibition_moves (exhibition_id, ply, cell, reason, value, positions, nanos, win_in)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?)""");
        for (int ply = 0; ply < exhibition.moves().size(); ply++) {
            TimedMove move = exhibition.moves().get(ply);
            Decision decision = move.decision();
            batch.add(
                    exhibition.id(),
                    ply,
                    decision.cell(),
                    decision.reason().id(),
                    decision.value().map(ExhibitionStore::written).orElse(""),
                    decision.positions(),
                    move.time().toNanos(),
                    decision.winIn());
        }
        batch.execute();
    }

    private static Exhibition exhibition(Handle handle, Row row) throws SQLException {
        List<TimedMove> moves = handle.select(
                        "SELECT * FROM exhibition_moves WHERE exhibition_id = ? ORDER BY ply", row.number("id"))
                .map((columns, context) -> move(new Row(columns)))
                .list();
        return new Exhibition(
                row.number("id"),
                row.venue(),
                row.number("host_id"),
                row.named("variant", Variant.class),
                row.named("x_engine", EngineName.class),
                row.named("o_engine", EngineName.class),
                moves);
    }

    private static TimedMove move(Row row) throws SQLException {
        Decision decision = new Decision(
                row.count("cell"),
                row.named("reason", Reason.class),
                value(row.text("value")),
                row.number("positions"),
                row.count("win_in"));
        return new TimedMove(decision, Duration.ofNanos(row.number("nanos")));
    }

    private static String written(Value value) {
        return value instanceof Value.Exact exact ? exact.id() : Double.toString(value.share());
    }

    private static Optional<Value> value(String text) {
        return text.isEmpty()
                ? Optional.empty()
                : Named.find(Value.Exact.class, text)
                        .<Value>map(exact -> exact)
                        .or(() -> Optional.of(new Value.Estimate(Double.parseDouble(text))));
    }
}
