package tictactoe.feature.ladder;

import java.sql.SQLException;
import java.time.Instant;
import java.util.BitSet;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;
import tictactoe.feature.Leaderboard;
import tictactoe.feature.Ranking;
import tictactoe.game.Clearing;
import tictactoe.game.Match;
import tictactoe.lineup.Rung;
import tictactoe.match.CommitPart;
import tictactoe.platform.db.DamagedRows;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.Row;
import tictactoe.platform.db.StoredData;
import tictactoe.rules.Variant;

/** Members' climbs. A rung is cleared in the transaction that ends its game. */
public final class ClimbStore implements CommitPart, StoredData {
    /** Writes nothing if the rung was cleared before, so of two games that end together only one is the first. */
    private static final String CLEAR = """
            INSERT INTO climbs (server_id, member_id, variant, cleared, highest, reached_at) VALUES (?, ?, ?, ?, ?, ?)
            ON CONFLICT (server_id, member_id, variant) DO UPDATE SET
                cleared = climbs.cleared | excluded.cleared,
                highest = CASE WHEN excluded.highest > climbs.highest THEN excluded.highest ELSE climbs.highest END,
                reached_at = CASE WHEN excluded.highest > climbs.highest THEN excluded.reached_at ELSE climbs.reached_at END
            WHERE (climbs.cleared & excluded.cleared) = 0""";

    private final Database database;
    private final DamagedRows damaged = new DamagedRows("climbs", "server_id", "member_id", "variant");

    public ClimbStore(Database database) {
        this.database = database;
    }

    public Climb of(long guild, long member, Variant board) {
        return database.read(handle -> of(handle, guild, member, board));
    }

    Leaderboard<Summit> leaderboard(Variant board, Leaderboard.Query query) {
        // A row with a rung that the board does not have is passed over.
        Ranking ranking = new Ranking(
                "climbs WHERE server_id = :server AND variant = :variant AND highest BETWEEN 1 AND :top",
                "10000000000000 * highest - reached_at",
                "member_id",
                Map.of("variant", board.id(), "top", Rung.countOn(board)));
        return database.read(handle -> ranking.page(
                handle, query, row -> new Summit(new Rung(board, row.count("highest")), row.time("reached_at"))));
    }

    @Override
    public boolean concerns(Match match) {
        return match.game().flatMap(Feat::in).filter(feat -> !feat.assisted()).isPresent()
                && !match.members().isEmpty();
    }

    /** The game keeps what it did, so that its board says the same whatever is cleared later. */
    @Override
    public Optional<Match> onCommit(Handle handle, Match match, Instant now) {
        Optional<Clearing> clearing = clear(
                handle,
                match.venue().guild(),
                match.members().get(0),
                match.game().flatMap(Feat::in).orElseThrow(),
                now);
        clearing.ifPresent(
                found -> handle.execute("UPDATE games SET clearing = ? WHERE id = ?", found.id(), match.id()));
        return Optional.of(clearing.map(match::withClearing).orElse(match));
    }

    @Override
    public void clearRecords(long guild, Optional<Long> member) {
        database.deleteMembers("climbs", guild, member);
    }

    @Override
    public void eraseMember(Handle handle, long member) {
        handle.execute("DELETE FROM climbs WHERE member_id = ?", member);
    }

    @Override
    public void eraseGuild(long guild) {
        database.deleteGuild("climbs", "member_id", guild);
    }

    private Optional<Clearing> clear(Handle handle, long guild, long member, Feat feat, Instant now) {
        Rung rung = feat.rung();
        if (feat.needs().isPresent()
                && !of(handle, guild, member, rung.variant())
                        .cleared()
                        .contains(feat.needs().get())) {
            return Optional.of(Clearing.TOO_EARLY);
        }
        int written = handle.execute(
                CLEAR,
                guild,
                member,
                rung.variant().id(),
                1L << (rung.number() - 1),
                rung.number(),
                now.toEpochMilli());
        return written == 1 ? Optional.of(Clearing.FIRST) : Optional.empty();
    }

    private Climb of(Handle handle, long guild, long member, Variant board) {
        Query query = handle.select(
                "SELECT * FROM climbs WHERE server_id = ? AND member_id = ? AND variant = ?",
                guild,
                member,
                board.id());
        return damaged.skipped(query, row -> read(row, board)).stream()
                .findFirst()
                .orElse(Climb.NONE);
    }

    private static Climb read(Row row, Variant board) throws SQLException {
        return new Climb(BitSet.valueOf(new long[] {row.number("cleared")}).stream()
                .mapToObj(bit -> new Rung(board, bit + 1))
                .collect(Collectors.toUnmodifiableSet()));
    }
}
