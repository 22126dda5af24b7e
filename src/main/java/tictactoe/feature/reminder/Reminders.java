package tictactoe.feature.reminder;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.Timing;
import tictactoe.match.MatchClock;
import tictactoe.match.Matches;
import tictactoe.platform.db.Due;
import tictactoe.platform.outbox.Notice;
import tictactoe.policy.MemberStore;

/** Pings a member who seems to have wandered off from their turn, once. */
record Reminders(Matches matches, MatchClock clock, MemberStore members, ReminderStore store) {
    /** Half of the shortest clock that is long enough for a reminder. */
    static final Duration EARLIEST = Duration.ofSeconds(20);

    private static final Duration LATEST = Duration.ofMinutes(2);

    /** How far into a turn its player is reminded, if the clock leaves time for that. */
    static Optional<Duration> waitOn(Duration moveTimeout) {
        Duration wait = Collections.min(List.of(moveTimeout.dividedBy(2), LATEST));
        return wait.compareTo(EARLIEST) >= 0 ? Optional.of(wait) : Optional.empty();
    }

    /** For a game that the sweep found. */
    void visit(Due due) {
        Match match = matches.refresh(due.channel(), due.id()).orElse(null);
        if (match == null) {
            // It is gone or set aside, and the sweep finds it no more.
            return;
        }
        Game game = match.game().orElse(null);
        if (game == null || matches.isOver(match)) {
            store.remindAt(due.id(), Optional.empty());
            return;
        }
        Timing timing = clock.timing(match);
        Optional<Instant> time = timeFor(match, game, timing);
        if (time.isEmpty() || time.get().isAfter(timing.now())) {
            store.remindAt(match.id(), time);
        } else {
            store.remind(Notice.of(
                    ReminderNotice.KIND,
                    match.id(),
                    game.turn(),
                    match.venue(),
                    timing.now().plus(Notice.KEPT)));
        }
    }

    /** Like the clock, the wait starts when the turn has shown. */
    private Optional<Instant> timeFor(Match match, Game game, Timing timing) {
        Optional<Duration> wait = waitOn(timing.moveTimeout());
        Optional<Long> player = game.seats().memberAt(game.position().turn());
        if (wait.isEmpty()
                || player.isEmpty()
                || !members.preferences(player.get()).wantsReminders()) {
            return Optional.empty();
        }
        return Optional.of(clock.shownAt(match).orElse(timing.now()).plus(wait.get()));
    }
}
