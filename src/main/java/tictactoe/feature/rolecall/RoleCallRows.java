package tictactoe.feature.rolecall;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.jdbi.v3.core.Handle;
import tictactoe.common.Venue;
import tictactoe.platform.outbox.Notice;
import tictactoe.platform.outbox.NoticeRows;

/** Adds a call, in the transaction of whatever it is for. */
record RoleCallRows(Handle handle, Instant now) {
    static final Duration APART = Duration.ofHours(1);
    private static final Duration WORTH = Duration.ofHours(1);
    /** A post of unknown fate is repeated for less than this. */
    private static final Duration IN_DOUBT = Duration.ofMinutes(3);

    /**
     * Does nothing if the guild has no role, or has been called within the hour. Until it is known when this call was
     * made, the next hour counts from the latest time at which it could be.
     */
    void add(String kind, long subject, Venue venue, Instant until) {
        Notice call = Notice.of(kind, subject, 0, venue, Collections.min(List.of(until, now.plus(WORTH))));
        int claimed = handle.execute(
                """
                UPDATE player_roles SET quiet_until = ?, notice_id = ?
                WHERE server_id = ? AND role_id IS NOT NULL AND quiet_until <= ?""",
                call.worthUntil().plus(IN_DOUBT).plus(APART).toEpochMilli(),
                call.id(),
                venue.guild(),
                now.toEpochMilli());
        if (claimed == 1) {
            new NoticeRows(handle, now).add(call);
        }
    }
}
