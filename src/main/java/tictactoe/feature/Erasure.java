package tictactoe.feature;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tictactoe.game.Commit;
import tictactoe.match.MatchStore;
import tictactoe.match.Matches;
import tictactoe.match.Searches;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.StoredData;
import tictactoe.platform.outbox.NoticeRows;
import tictactoe.platform.runtime.Lanes;
import tictactoe.platform.runtime.Threads;
import tictactoe.policy.Settings;

/**
 * Has every part of the bot let go of something.
 *
 * <p>A member's erasure is noted first, and then done in short transactions, between which other members' moves get their
 * turn. The last takes the note away, so one that is cut short is found and finished.
 */
public record Erasure(
        Database database,
        MatchStore store,
        Matches matches,
        Settings settings,
        List<StoredData> data,
        Searches searches,
        Lanes lanes) {
    private static final Logger LOG = LoggerFactory.getLogger(Erasure.class);

    private static final Duration PATIENCE = Duration.ofMillis(400);

    /** Another process can only poll for SQLite's lock, so it must find it free now and then. */
    private static final Duration BETWEEN_STEPS = Duration.ofMillis(5);

    /** Complete when it returns, so it does not belong on a lane. It ends their live matches, and needs no Discord. */
    public void member(long member) {
        note(member);
        finish(member);
    }

    /**
     * Like {@link #member}, for a member who waits in a channel.
     *
     * @param answer runs once, when the erasure is complete or has taken a moment. It is given whether the erasure came
     *     to its end, or was left to {@link #finishInterrupted}.
     */
    public void memberInBackground(long member, long channel, Consumer<CompletableFuture<Boolean>> answer) {
        note(member);
        CompletableFuture<Boolean> erased = stepsInBackground(member).exceptionally(failure -> {
            LOG.warn("An erasure was cut short, and will be finished later: {}", failure.getMessage());
            return false;
        });
        CompletableFuture<Boolean> waited = erased.copy();
        lanes.runLater(channel, PATIENCE, () -> waited.complete(false));
        var unused = waited.thenRun(() -> Threads.runLogged(() -> answer.accept(erased)));
    }

    public void finishInterrupted() {
        database.read(handle -> handle.select("SELECT member_id FROM erasures")
                        .mapTo(Long.class)
                        .list())
                .forEach(this::finish);
    }

    public void guild(long guild) {
        data.forEach(part -> part.eraseGuild(guild));
        settings.erase(guild);
        database.wipeDeleted();
    }

    public void channel(long guild, long channel) {
        data.forEach(part -> part.channelDeleted(guild, channel));
    }

    /** One member's results on a guild, or with none everyone's. */
    public void records(long guild, Optional<Long> member) {
        data.forEach(part -> part.clearRecords(guild, member));
        database.update(handle -> new NoticeRows(handle, database.now()).repaintIn(guild));
    }

    private void note(long member) {
        database.writeOnce(
                handle -> handle.execute("INSERT INTO erasures (member_id) VALUES (?) ON CONFLICT DO NOTHING", member));
    }

    private void finish(long member) {
        while (!step(member)) {
            Threads.pause(BETWEEN_STEPS);
        }
    }

    /** Each step is a job of its own, so that searches get theirs in between. */
    private CompletableFuture<Boolean> stepsInBackground(long member) {
        return searches.inBackground(() -> step(member))
                .thenCompose(done -> done ? CompletableFuture.completedFuture(true) : stepsInBackground(member));
    }

    /** Gives whether the erasure is complete. */
    private boolean step(long member) {
        Optional<List<Commit>> ends = database.write(handle -> step(handle, member));
        if (ends.isPresent()) {
            ends.get().forEach(matches::announce);
            database.wipeDeleted();
        }
        return ends.isPresent();
    }

    /** Gives the ends of their live matches, or nothing while there is more to do. */
    private Optional<List<Commit>> step(Handle handle, long member) {
        // This locks the note. Once somebody else has taken it away, whatever the member has is new, and theirs to
        // keep.
        if (handle.execute("UPDATE erasures SET member_id = member_id WHERE member_id = ?", member) == 0) {
            return Optional.of(List.of());
        }
        if (data.stream().anyMatch(part -> part.eraseBatchOf(handle, member))) {
            return Optional.empty();
        }
        List<Commit> ends = store.erase(handle, member);
        data.forEach(part -> part.eraseMember(handle, member));
        handle.execute("DELETE FROM erasures WHERE member_id = ?", member);
        return Optional.of(ends);
    }
}
