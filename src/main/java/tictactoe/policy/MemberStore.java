package tictactoe.policy;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import tictactoe.game.Commit;
import tictactoe.lineup.Level;
import tictactoe.match.MatchErasure;
import tictactoe.platform.db.DamagedRows;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.Row;

/** Members' choices. */
public final class MemberStore {
    private final Database database;
    private final boolean listening;
    private final DamagedRows damagedLevels = new DamagedRows("member_levels", "server_id", "member_id");
    private final DamagedRows damagedGames = new DamagedRows("games", "id");

    public MemberStore(Database database) {
        this(database, false);
    }

    public MemberStore(Database database, boolean listening) {
        this.database = database;
        this.listening = listening;
    }

    public Optional<Level> level(long guild, long member) {
        return levelSetAfter(guild, member, -1);
    }

    /** The level, if an interaction later than this one set it. */
    public Optional<Level> levelSetAfter(long guild, long member, long interaction) {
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

    public void setLevel(long guild, long member, Level level, long interaction) {
        database.update(handle -> handle.execute("""
                INSERT INTO member_levels (member_id, server_id, level, set_by) VALUES (?, ?, ?, ?)
                ON CONFLICT (member_id, server_id) DO UPDATE SET level = excluded.level, set_by = excluded.set_by""", member, guild, level.id(), interaction));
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

    /** Takes a member's id out of everything but the denials, in one transaction, and gives the ends of their live matches. */
    public List<Commit> erase(long member, Instant now) {
        return database.write(handle -> new MatchErasure(handle, damagedGames, member, now, listening).run());
    }

    private void prefer(long member, String column, Object value) {
        database.update(handle -> handle.execute(
                "INSERT INTO preferences (member_id, %1$s) VALUES (?, ?) ON CONFLICT (member_id) DO UPDATE SET %1$s = excluded.%1$s"
                        .formatted(column),
                member,
                value));
    }
}
