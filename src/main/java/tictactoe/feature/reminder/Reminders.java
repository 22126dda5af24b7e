package tictactoe.feature.reminder;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import tictactoe.game.Match;
import tictactoe.game.Timing;
import tictactoe.match.MatchClock;
import tictactoe.match.Matches;
import tictactoe.platform.clock.Uptime;
import tictactoe.platform.db.Due;
import tictactoe.policy.MemberStore;

/**
 * Pings a member who seems to have wandered off from their turn, once. On a slow clock that is how they learn of the
 * opponent's move, and a last call follows.
 */
record Reminders(Matches matches, MatchClock clock, Uptime uptime, MemberStore members, ReminderStore store) {
    /** Half of the shortest clock that is long enough for a reminder. */
    static final Duration EARLIEST = Duration.ofSeconds(20);

    private static final Duration LATEST = Duration.ofMinutes(2);
    private static final int LAST_CALL_DIVISOR = 10;

    /** How far into a turn its player is reminded, if the clock leaves time for that. */
    static Optional<Duration> waitOn(Duration moveTimeout) {
        Duration wait = Collections.min(List.of(moveTimeout.dividedBy(2), LATEST));
        return wait.compareTo(EARLIEST) >= 0 ? Optional.of(wait) : Optional.empty();
    }

    /** For a game that the sweep found. One that is gone or set aside it finds no more. */
    void visit(Due due) {
        matches.refresh(due.channel(), due.id()).flatMap(this::withTrueDeadline).ifPresent(this::look);
    }

    /** A last call goes by the deadline, which would otherwise allow for a cut only once it has passed. */
    private Optional<Match> withTrueDeadline(Match match) {
        return clock.timing(match).isSlow() ? matches.applyClock(match.channel(), match.id()) : Optional.of(match);
    }

    private void look(Match match) {
        Timing timing = clock.timing(match);
        Optional<Duration> wait = waitOn(timing.moveTimeout());
        if (match.game().isEmpty() || matches.isOver(match) || wait.isEmpty()) {
            store.remindAt(match, Optional.empty());
            return;
        }
        // Like the clock, the wait starts when the turn has shown.
        Instant first = clock.shownAt(match).orElse(timing.now()).plus(wait.get());
        Duration tenth = timing.moveTimeout().dividedBy(LAST_CALL_DIVISOR);
        Instant last = match.stage().deadline().minus(tenth);
        if (first.isAfter(timing.now())) {
            store.remindAt(match, Optional.of(first));
        } else if (!timing.isSlow()) {
            remind(match, ReminderNotice.FIRST, Optional.empty());
        } else if (last.isAfter(timing.now())) {
            remind(match, ReminderNotice.FIRST, Optional.of(last));
        } else if (timeLeft(match, timing).compareTo(tenth) <= 0) {
            remind(match, ReminderNotice.LAST_CALL, Optional.empty());
        }
    }

    /** While a cut lasts this is more than the deadline says, and the game stays due until that can be put right. */
    private Duration timeLeft(Match match, Timing timing) {
        return match.stage()
                .countdown()
                .through(uptime.of(match.venue().guild()), timing.moveTimeout())
                .map(actual -> Duration.between(actual.since(), actual.deadline()))
                .orElse(Duration.ZERO);
    }

    private void remind(Match match, String kind, Optional<Instant> nextLook) {
        Optional<Long> player = match.game()
                .flatMap(game -> game.seats().memberAt(game.position().turn()));
        if (player.isPresent() && members.preferences(player.get()).wantsReminders()) {
            store.remind(match, kind, nextLook);
        } else {
            store.remindAt(match, nextLook);
        }
    }
}
