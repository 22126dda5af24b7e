package tictactoe.policy;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import tictactoe.lineup.Level;
import tictactoe.lineup.Rung;
import tictactoe.platform.db.DamagedRows;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.Row;
import tictactoe.platform.db.StoredData;
import tictactoe.rules.Variant;

/** What members decide about themselves. Nothing here is cached, since any process may change it. */
public final class MemberStore implements StoredData {
    private final Database database;

    private final DamagedRows damagedLevels = new DamagedRows("member_levels", "server_id", "member_id");

    private final DamagedRows damagedRungs = new DamagedRows("member_rungs", "server_id", "member_id", "variant");

    public MemberStore(Database database) {
        this.database = database;
    }

    public Optional<Level> level(long guild, long member) {
        return levelSetAfter(guild, member, -1);
    }

    /** The rung that the member has moved to on this board, or else that of their level. */
    public Optional<Rung> rung(long guild, long member, Variant board) {
        return rungSetAfter(guild, member, board, -1);
    }

    /** The same, if an interaction later than this one set it. */
    public Optional<Rung> rungSetAfter(long guild, long member, Variant board, long interaction) {
        List<Rung> movedTo = database.read(handle -> damagedRungs.skipped(
                handle.select(
                        "SELECT * FROM member_rungs WHERE member_id = ? AND server_id = ? AND variant = ? AND set_by > ?",
                        member,
                        guild,
                        board.id(),
                        interaction),
                row -> new Rung(board, row.count("rung"))));
        return movedTo.stream()
                .findFirst()
                .or(() -> levelSetAfter(guild, member, interaction).map(level -> Rung.of(level, board)));
    }

    private Optional<Level> levelSetAfter(long guild, long member, long interaction) {
        return database
                .read(handle -> damagedLevels.skipped(
                        handle.select(
                                "SELECT * FROM member_levels WHERE member_id = ? AND server_id = ? AND COALESCE(set_by, 0) > ?",
                                member,
                                guild,
                                interaction),
                        row -> row.named("level", Level.class)))
                .stream()
                .findFirst();
    }

    /** It takes the place of the rungs that the member had moved to. */
    public void setLevel(long guild, long member, Level level, long interaction) {
        database.update(handle -> {
            handle.execute("""
                INSERT INTO member_levels (member_id, server_id, level, set_by) VALUES (?, ?, ?, ?)
                ON CONFLICT (member_id, server_id) DO UPDATE SET level = excluded.level, set_by = excluded.set_by""", member, guild, level.id(), interaction);
            handle.execute("DELETE FROM member_rungs WHERE member_id = ? AND server_id = ?", member, guild);
        });
    }

    public void setRung(long guild, long member, Rung rung, long interaction) {
        database.writeOnce(
                handle -> handle.execute("""
                INSERT INTO member_rungs (member_id, server_id, variant, rung, set_by) VALUES (?, ?, ?, ?, ?)
                ON CONFLICT (member_id, server_id, variant) DO UPDATE SET rung = excluded.rung, set_by = excluded.set_by""", member, guild, rung.variant().id(), rung.number(), interaction));
    }

    public Preferences preferences(long member) {
        return database.read(handle -> handle.select(
                        "SELECT challenges, language, reminders FROM preferences WHERE member_id = ?", member)
                .map((columns, context) -> new Preferences(
                        new Row(columns).flag("challenges"),
                        columns.getString("language"),
                        new Row(columns).flag("reminders")))
                .findOne()
                .orElse(Preferences.DEFAULT));
    }

    public void setAcceptsChallenges(long member, boolean accepts) {
        prefer(member, "challenges", accepts ? 1 : 0);
    }

    public void setWantsReminders(long member, boolean wants) {
        prefer(member, "reminders", wants ? 1 : 0);
    }

    public void setLanguage(long member, String code) {
        prefer(member, "language", code);
    }

    /** A moderator's denial stays. */
    @Override
    public void eraseMember(Handle handle, long member) {
        Stream.of("member_levels", "member_rungs", "preferences")
                .forEach(table -> handle.execute("DELETE FROM " + table + " WHERE member_id = ?", member));
    }

    @Override
    public void eraseGuild(long guild) {
        database.deleteGuild("member_levels", "member_id", guild);
        database.deleteGuild("member_rungs", "member_id", guild);
    }

    private void prefer(long member, String column, Object value) {
        database.update(handle -> handle.execute(
                "INSERT INTO preferences (member_id, %1$s) VALUES (?, ?) ON CONFLICT (member_id) DO UPDATE SET %1$s = excluded.%1$s"
                        .formatted(column),
                member,
                value));
    }
}
