package tictactoe.feature.tournament;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import tictactoe.common.Availability;
import tictactoe.common.Named;
import tictactoe.common.Venue;

/**
 * A tournament to come.
 *
 * @param id that of the interaction that opened it
 * @param opener 0 once they have asked to be forgotten
 * @param missedAt after which it is too late to start
 */
record SignUp(long id, Venue venue, long opener, Plan plan, Instant missedAt, Status status) {
    private static final Duration PATIENCE = Duration.ofHours(1);
    /** A gateway that answers no pings gives a sign of life no more often. */
    private static final Duration BETWEEN_SIGNS = Duration.ofMinutes(1);

    enum Status implements Named {
        OPEN,
        /** Its time has come, but the channel's tournament is still running. */
        DELAYED,
        /**
         * Its message is being painted, to see that Discord answers. An edit can be repeated for a day, but a ping that
         * is posted into an outage only for as long as its nonce lasts.
         */
        STARTING,
        STARTED,
        MISSED,
        CALLED_OFF
    }

    static SignUp open(long id, Venue venue, long opener, Plan plan) {
        return new SignUp(id, venue, opener, plan, plan.startsAt().plus(PATIENCE), Status.OPEN);
    }

    boolean isPending() {
        return status == Status.OPEN || status == Status.DELAYED || status == Status.STARTING;
    }

    /** Not its own, so that its messages are not painted at each change of the standings. */
    long tournamentId() {
        return Digest.id("tournament " + id);
    }

    Tournament startedAt(Instant now) {
        return Tournament.open(tournamentId(), venue, opener, plan, now);
    }

    /**
     * This with the time applied. It ends nobody else's tournament, and the wait for one does not count as lateness.
     *
     * @param painted whether its message is owed nothing
     */
    SignUp at(Instant now, Optional<Tournament> running, Availability availability, boolean painted) {
        if (!isPending() || now.isBefore(plan.startsAt())) {
            return this;
        }
        if (now.isAfter(missedAt)) {
            return with(Status.MISSED);
        }
        if (running.isPresent()) {
            Instant later = Collections.max(
                    List.of(missedAt, running.get().countsUntil().plus(PATIENCE)));
            return new SignUp(id, venue, opener, plan, later, Status.DELAYED);
        }
        Instant lately = Collections.max(List.of(plan.startsAt(), now.minus(BETWEEN_SIGNS)));
        if (availability.spans().stream().allMatch(span -> span.to().isBefore(lately))) {
            return this;
        }
        return with(status == Status.STARTING && painted ? Status.STARTED : Status.STARTING);
    }

    SignUp with(Status next) {
        return new SignUp(id, venue, opener, plan, missedAt, next);
    }
}
