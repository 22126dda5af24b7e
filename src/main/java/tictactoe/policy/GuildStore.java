package tictactoe.policy;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;
import tictactoe.common.Named;
import tictactoe.lineup.Level;
import tictactoe.platform.db.DamagedRows;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.Row;
import tictactoe.platform.outbox.NoticeRows;
import tictactoe.platform.outbox.OutboxStore;
import tictactoe.text.Marks;

/** Guilds, and their settings as names and values. */
public final class GuildStore {
    private static final String CHANNEL = "channel:";
    private static final String ROLE = "role:";
    private static final String PRIVATE_SOLO = "solo-private";

    /** Small enough that moves elsewhere get their turn at the database between batches. */
    private static final int BATCH = 500;

    private final Database database;
    private final DamagedRows damaged = new DamagedRows("server_settings", "server_id", "name");

    public GuildStore(Database database) {
        this.database = database;
    }

    public GuildChoices choices(long guild) {
        Map<String, String> values = database
                .read(handle -> damaged.skipped(
                        handle.select("SELECT * FROM server_settings WHERE server_id = ?", guild),
                        row -> readable(row.text("name"), row.text("value"))))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
        Set<Long> denied = database.read(
                handle -> Set.copyOf(handle.select("SELECT member_id FROM denied_members WHERE server_id = ?", guild)
                        .mapTo(Long.class)
                        .list()));
        return values.isEmpty() && denied.isEmpty() ? GuildChoices.NONE : read(values, denied);
    }

    /** The live messages that show what has changed are painted again. */
    public void save(long guild, GuildChoices choices) {
        GuildChoices before = choices(guild);
        database.update(handle -> {
            boolean looksDifferent = !before.looksLike(choices);
            if (looksDifferent) {
                OutboxStore.repaintBoardsIn(handle, guild, database.now());
            }
            if (looksDifferent || !before.deniedMembers().equals(choices.deniedMembers())) {
                new NoticeRows(handle, database.now()).repaintIn(guild);
            }
            saveValues(handle, guild, written(before), written(choices));
            saveDenied(handle, guild, before.deniedMembers(), choices.deniedMembers());
        });
    }

    /** Every guild that the bot has been on, with the time of its removal if it is there no more. */
    public Map<Long, Optional<Instant>> known() {
        return database.read(handle -> handle.select("SELECT id, removed_at FROM servers")
                .map((columns, context) ->
                        Map.entry(columns.getLong("id"), new Row(columns).optionalTime("removed_at")))
                .collectToMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** The guilds that list a channel or a role. */
    public List<Long> withLists() {
        return database.read(handle -> handle.select(
                        "SELECT DISTINCT server_id FROM server_settings WHERE name LIKE ? OR name LIKE ?",
                        CHANNEL + "%",
                        ROLE + "%")
                .mapTo(Long.class)
                .list());
    }

    public void notePresent(List<Long> guilds) {
        for (int from = 0; from < guilds.size(); from += BATCH) {
            List<Long> some = guilds.subList(from, Math.min(guilds.size(), from + BATCH));
            database.update(handle -> {
                PreparedBatch batch = handle.prepareBatch(
                        "INSERT INTO servers (id) VALUES (?) ON CONFLICT (id) DO UPDATE SET removed_at = NULL");
                some.forEach(guild -> batch.add(guild));
                batch.execute();
            });
        }
    }

    /** Keeps the earlier time if the removal is already noted. */
    public void noteRemoved(long guild, Instant at) {
        database.update(handle -> handle.execute("""
                INSERT INTO servers (id, removed_at) VALUES (?, ?)
                ON CONFLICT (id) DO UPDATE SET removed_at = COALESCE(servers.removed_at, excluded.removed_at)""", guild, at.toEpochMilli()));
    }

    /** "+ 0" keeps the planner on the few live games, and off the guild's whole history. */
    public List<Long> channelsInPlay(long guild) {
        return database.read(handle -> handle.select(
                        "SELECT DISTINCT channel_id FROM games WHERE live = 1 AND server_id + 0 = ?", guild)
                .mapTo(Long.class)
                .list());
    }

    /** This goes after all else of the guild, so that an erasure that was cut short is taken up again. */
    void erase(long guild) {
        database.deleteGuild("denied_members", "member_id", guild);
        database.update(handle -> {
            handle.execute("DELETE FROM server_settings WHERE server_id = ?", guild);
            handle.execute("DELETE FROM servers WHERE id = ?", guild);
        });
    }

    /** Writes only what differs, so that a setting which this version cannot read stays as it is. */
    private static void saveValues(Handle handle, long guild, Map<String, String> before, Map<String, String> after) {
        for (String name : before.keySet()) {
            if (!after.containsKey(name)) {
                handle.execute("DELETE FROM server_settings WHERE server_id = ? AND name = ?", guild, name);
            }
        }
        after.forEach((name, value) -> {
            if (!value.equals(before.get(name))) {
                handle.execute("""
                        INSERT INTO server_settings (server_id, name, value) VALUES (?, ?, ?)
                        ON CONFLICT (server_id, name) DO UPDATE SET value = excluded.value""", guild, name, value);
            }
        });
    }

    private static void saveDenied(Handle handle, long guild, Set<Long> before, Set<Long> after) {
        before.stream()
                .filter(member -> !after.contains(member))
                .forEach(member -> handle.execute(
                        "DELETE FROM denied_members WHERE server_id = ? AND member_id = ?", guild, member));
        after.stream()
                .filter(member -> !before.contains(member))
                .forEach(member -> handle.execute(
                        "INSERT INTO denied_members (server_id, member_id) VALUES (?, ?) ON CONFLICT DO NOTHING",
                        guild,
                        member));
    }

    private static Map<String, String> written(GuildChoices choices) {
        Map<String, String> values = new HashMap<>();
        choices.difficulty().ifPresent(level -> values.put("difficulty", level.id()));
        choices.language().ifPresent(code -> values.put("language", code));
        choices.marks().ifPresent(marks -> values.putAll(Map.of("mark-x", marks.x(), "mark-o", marks.o())));
        if (choices.privateSolo()) {
            values.put(PRIVATE_SOLO, "true");
        }
        choices.limits().forEach((limit, value) -> values.put(limit.id(), value.toString()));
        choices.channels().listed().forEach((id, allowed) -> values.put(CHANNEL + id, allowed.toString()));
        choices.roles().listed().forEach((id, allowed) -> values.put(ROLE + id, allowed.toString()));
        return values;
    }

    /** Each setting is tried alone, so that a damaged one takes no other with it. */
    private static Map.Entry<String, String> readable(String name, String value) {
        var unused = read(Map.of(name, value), Set.of());
        return Map.entry(name, value);
    }

    private static GuildChoices read(Map<String, String> values, Set<Long> denied) {
        Map<Limit, Integer> limits = new HashMap<>();
        values.forEach((name, value) ->
                Named.find(Limit.class, name).ifPresent(limit -> limits.put(limit, Integer.valueOf(value))));
        return new GuildChoices(
                Named.find(Level.class, values.getOrDefault("difficulty", "")),
                Optional.ofNullable(values.get("language")),
                Optional.ofNullable(values.get("mark-x"))
                        .flatMap(x -> Optional.ofNullable(values.get("mark-o")).map(o -> new Marks(x, o))),
                Map.copyOf(limits),
                access(values, CHANNEL),
                access(values, ROLE),
                Boolean.parseBoolean(values.get(PRIVATE_SOLO)),
                denied);
    }

    private static Access access(Map<String, String> values, String prefix) {
        return new Access(values.entrySet().stream()
                .filter(entry -> entry.getKey().startsWith(prefix))
                .collect(Collectors.toUnmodifiableMap(
                        entry -> Long.valueOf(entry.getKey().substring(prefix.length())),
                        entry -> Boolean.valueOf(entry.getValue()))));
    }
}
