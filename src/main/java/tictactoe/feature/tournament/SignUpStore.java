package tictactoe.feature.tournament;

import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import tictactoe.common.Venue;
import tictactoe.feature.rolecall.RoleCallFeature;
import tictactoe.platform.db.Batch;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.Due;
import tictactoe.platform.db.DueRows;
import tictactoe.platform.db.ReadableRows;
import tictactoe.platform.db.Row;
import tictactoe.platform.db.StoredData;
import tictactoe.platform.outbox.Notice;
import tictactoe.platform.outbox.NoticeRows;

/** The tournaments to come, and who has signed up. Those whom a moderator has denied are passed over. */
final class SignUpStore implements StoredData {
    /** Spelt as in the index by start, or SQLite would not use that. */
    private static final String PENDING = "status IN ('open', 'delayed', 'starting')";

    private static final String DENIED = "(SELECT member_id FROM denied_members WHERE server_id = ?)";

    private final Database database;
    private final ReadableRows<SignUp> rows;

    SignUpStore(Database database) {
        this.database = database;
        this.rows = new ReadableRows<>(database, "sign_ups", handle -> SignUpStore::read);
    }

    Optional<SignUp> find(long id) {
        return rows.where("id = ?", id).stream().findFirst();
    }

    Optional<SignUp> pendingIn(long channel) {
        return rows.where(PENDING + " AND channel_id = ?", channel).stream().findFirst();
    }

    boolean hasRepeated(long tournament) {
        return !ids("SELECT id FROM sign_ups WHERE follows = ?", tournament).isEmpty();
    }

    boolean isPainted(SignUp signUp) {
        return ids(
                        "SELECT id FROM notices WHERE subject_id = ? AND kind = ? AND paint_due IS NOT NULL",
                        signUp.id(),
                        SignUpNotice.KIND)
                .isEmpty();
    }

    List<Long> members(SignUp signUp) {
        return database.read(handle -> members(handle, signUp));
    }

    List<Long> calledBy(SignUp signUp, int call) {
        return ids(
                "SELECT member_id FROM signed_up WHERE sign_up_id = ? AND call_number = ? AND member_id NOT IN "
                        + DENIED + " ORDER BY member_id",
                signUp.id(),
                call,
                signUp.venue().guild());
    }

    /** Who won the tournament that it repeats. */
    Optional<Long> holder(SignUp signUp) {
        return ids(
                        "SELECT holder_id FROM sign_ups WHERE id = ? AND holder_id IS NOT NULL AND holder_id NOT IN "
                                + DENIED,
                        signUp.id(),
                        signUp.venue().guild())
                .stream()
                .findFirst();
    }

    /** Those whose time has come. The index holds the rest apart, so they cost nothing. */
    List<Due> due(Due.Query query) {
        return database.read(handle -> new DueRows("sign_ups", "id").find(handle, "starts_at", PENDING, query));
    }

    /** False if the channel already has one, or the earlier tournament has been repeated. */
    boolean open(SignUp signUp, Optional<Tournament> earlier) {
        Venue venue = signUp.venue();
        Plan plan = signUp.plan();
        return pendingIn(venue.channel()).isEmpty()
                && database.write(handle -> {
                    int added = handle.execute(
                            """
                        INSERT INTO sign_ups (id, channel_id, server_id, installed, locale, opener_id, variant, clock,
                            starts_at, lasts, missed_at, status)
                        VALUES (?, ?, ?, 1, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING""",
                            signUp.id(),
                            venue.channel(),
                            venue.guild(),
                            venue.locale(),
                            signUp.opener(),
                            plan.variant().id(),
                            plan.clock().toMillis(),
                            plan.startsAt().toEpochMilli(),
                            plan.length().toMillis(),
                            signUp.missedAt().toEpochMilli(),
                            signUp.status().id());
                    if (added == 0 || (earlier.isPresent() && !follow(handle, signUp, earlier.get()))) {
                        handle.rollback();
                        return false;
                    }
                    Notice sheet = Notice.of(SignUpNotice.KIND, signUp.id(), 0, venue, signUp.missedAt());
                    notices(handle).add(sheet);
                    RoleCallFeature.announce(handle, sheet, database.now(), signUp.missedAt());
                    return true;
                });
    }

    /** False if it has changed since it was read. */
    boolean join(SignUp signUp, long member) {
        return change(
                signUp, "INSERT INTO signed_up (sign_up_id, member_id) VALUES (?, ?) ON CONFLICT DO NOTHING", member);
    }

    /** False if it has changed since it was read. */
    boolean leave(SignUp signUp, long member) {
        return change(signUp, "DELETE FROM signed_up WHERE sign_up_id = ? AND member_id = ?", member);
    }

    /** Stores the next state with all that follows from it, once. False if it has changed since it was read. */
    boolean advance(SignUp before, SignUp next) {
        return database.write(handle -> {
            if (!write(handle, before, next)) {
                return false;
            }
            NoticeRows notices = notices(handle);
            notices.repaintAbout(next.id());
            switch (next.status()) {
                case OPEN, DELAYED -> {}
                // The message that is spared is painted at once, with no wait for other changes.
                case STARTING ->
                    notices.about(SignUpNotice.KIND, next.id())
                            .ifPresent(sheet ->
                                    notices.retractAllBut(List.of(sheet.kind()), sheet.subject(), sheet.number()));
                case STARTED -> start(handle, next);
                case MISSED -> {
                    notices.add(Notice.of(
                            MissedNotice.KIND,
                            next.id(),
                            0,
                            next.venue(),
                            database.now().plus(TournamentRows.NOTICES_WORTH)));
                    dropMembers(handle, next);
                }
                case CALLED_OFF -> dropMembers(handle, next);
            }
            return true;
        });
    }

    void callOffIn(long channel) {
        pendingIn(channel).ifPresent(signUp -> advance(signUp, signUp.with(SignUp.Status.CALLED_OFF)));
    }

    /** One that was missed long ago stays until its message has said so. */
    void forgetBefore(Instant cutoff) {
        rows.deleteWhere(
                "NOT " + PENDING
                        + " AND starts_at < ? AND id NOT IN (SELECT subject_id FROM notices WHERE paint_due IS NOT NULL)",
                cutoff.toEpochMilli());
    }

    @Override
    public void channelDeleted(long guild, long channel) {
        callOffIn(channel);
    }

    @Override
    public void takeBackMended() {
        rows.takeBackMended((handle, id) -> notices(handle).repaintAbout(id));
    }

    @Override
    public void eraseMember(Handle handle, long member) {
        Stream.of(
                        "UPDATE sign_ups SET opener_id = 0 WHERE opener_id = ? RETURNING id",
                        "UPDATE sign_ups SET holder_id = NULL WHERE holder_id = ? RETURNING id",
                        "DELETE FROM signed_up WHERE member_id = ? RETURNING sign_up_id")
                .flatMap(sql -> handle.select(sql, member).mapTo(Long.class).list().stream())
                .distinct()
                .forEach(notices(handle)::repaintAbout);
    }

    @Override
    public void eraseGuild(long guild) {
        database.deleteGuild("sign_ups", "id", guild);
    }

    private boolean follow(Handle handle, SignUp signUp, Tournament earlier) {
        Optional<Long> holder = new TournamentRows(handle).scoreboard(earlier).winner();
        holder.ifPresent(
                member -> handle.execute("UPDATE sign_ups SET holder_id = ? WHERE id = ?", member, signUp.id()));
        notices(handle).repaintAbout(earlier.id());
        return handle.execute(
                        "UPDATE sign_ups SET follows = ? WHERE id = ? AND NOT EXISTS (SELECT 1 FROM sign_ups WHERE follows = ?)",
                        earlier.id(),
                        signUp.id(),
                        earlier.id())
                == 1;
    }

    /** Each member's call is stored, so that nobody moves into one that has been made when another is erased. */
    private void start(Handle handle, SignUp signUp) {
        Instant now = database.now();
        Tournament tournament = signUp.startedAt(now);
        // What is due first is posted first, and the standings belong above the calls.
        new TournamentRows(handle).add(tournament, now.minusMillis(1));
        List<Long> members = members(handle, signUp);
        Batch.run(
                handle,
                "UPDATE signed_up SET call_number = ? WHERE sign_up_id = ? AND member_id = ?",
                members,
                (update, member) -> {
                    update.setInt(1, members.indexOf(member) / StartNotice.MOST_MEMBERS);
                    update.setLong(2, signUp.id());
                    update.setLong(3, member);
                });
        for (int call = 0; call * StartNotice.MOST_MEMBERS < members.size(); call++) {
            notices(handle).add(Notice.of(StartNotice.KIND, signUp.id(), call, signUp.venue(), tournament.closesAt()));
        }
    }

    /** The first write holds a start back until this is done. One that is starting waits for its paint, and gets no more. */
    private boolean change(SignUp signUp, String sql, long member) {
        return database.write(handle -> {
            boolean current = write(handle, signUp, signUp);
            if (current) {
                handle.execute(sql, signUp.id(), member);
                if (signUp.status() != SignUp.Status.STARTING) {
                    notices(handle).repaintAbout(signUp.id());
                }
            }
            return current;
        });
    }

    private static boolean write(Handle handle, SignUp before, SignUp next) {
        return handle.execute(
                        "UPDATE sign_ups SET status = ?, missed_at = ? WHERE id = ? AND status = ?",
                        next.status().id(),
                        next.missedAt().toEpochMilli(),
                        before.id(),
                        before.status().id())
                == 1;
    }

    private static List<Long> members(Handle handle, SignUp signUp) {
        return handle.select(
                        "SELECT member_id FROM signed_up WHERE sign_up_id = ? AND member_id NOT IN " + DENIED
                                + " ORDER BY member_id",
                        signUp.id(),
                        signUp.venue().guild())
                .mapTo(Long.class)
                .list();
    }

    private static void dropMembers(Handle handle, SignUp signUp) {
        handle.execute("DELETE FROM signed_up WHERE sign_up_id = ?", signUp.id());
    }

    private static SignUp read(Row row) throws SQLException {
        return new SignUp(
                row.number("id"),
                row.venue(),
                row.number("opener_id"),
                Plan.read(row),
                row.time("missed_at"),
                row.named("status", SignUp.Status.class));
    }

    private List<Long> ids(String sql, Object... values) {
        return database.read(
                handle -> handle.select(sql, values).mapTo(Long.class).list());
    }

    private NoticeRows notices(Handle handle) {
        return new NoticeRows(handle, database.now());
    }
}
