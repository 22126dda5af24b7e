package tictactoe.feature.reminder;

import java.time.Instant;
import java.util.Optional;
import tictactoe.game.Match;
import tictactoe.game.Timing;
import tictactoe.match.MatchClock;
import tictactoe.match.Matches;
import tictactoe.platform.db.Due;
import tictactoe.platform.outbox.Notice;
import tictactoe.platform.outbox.NoticeStore;
import tictactoe.policy.Members;

/** Pings a member who seems to have wandered off from their turn, once. */
public record Reminders(Matches matches, MatchClock clock, Members members, NoticeStore notices) {
    /** For a game that the sweep found. */
    public void visit(Due due) {
        Match match = matches.refresh(due.channel(), due.id())
                .filter(found -> !matches.isOver(found))
                .orElse(null);
        Optional<Instant> time = match == null ? Optional.empty() : timeFor(match);
        if (match == null
                || time.isEmpty()
                || time.get().isAfter(clock.timing(match).now())) {
            notices.remindAt(due.id(), time);
        } else {
            notices.remind(Notice.of(
                    Notice.REMINDER,
                    match.id(),
                    match.game().orElseThrow().turn(),
                    match.venue(),
                    clock.timing(match).now().plus(Notice.KEPT)));
        }
    }

    /** Like the clock, the wait starts when the turn has shown. */
    private Optional<Instant> timeFor(Match match) {
        Timing timing = clock.timing(match);
        return match.game()
                .flatMap(game -> timing.reminderAfter()
                        .filter(wait -> game.seats()
                                .memberAt(game.position().turn())
                                .filter(members::wantsReminders)
                                .isPresent())
                        .map(wait -> clock.showings()
                                .shownAt(match.id(), game.turn())
                                .orElse(timing.now())
                                .plus(wait)));
    }
}
