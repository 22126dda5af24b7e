package tictactoe.match;

import java.time.Instant;
import java.util.Optional;
import java.util.function.LongFunction;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.Stage;
import tictactoe.game.Timing;
import tictactoe.platform.clock.Uptime;

/** Gathers what a match's clock depends on: its guild's time limits, the cuts, and when its turn showed. */
public record MatchClock(LongFunction<Timing> timings, Uptime uptime, Showings showings) {
    public Timing timing(Match match) {
        return timings.apply(match.venue().guild()).under(match.terms());
    }

    Stage applied(Match match) {
        Optional<Instant> shownAt =
                match.game().filter(Game::isLive).flatMap(game -> showings.shownAt(match.id(), game.turn()));
        return match.stage()
                .withClockApplied(timing(match), uptime.of(match.venue().guild()), shownAt);
    }

    /** No clock ends sooner than it says, so until then a click needs none of this. */
    Stage appliedIfDue(Match match) {
        return match.stage().isTimed()
                        && !timing(match).now().isBefore(match.stage().deadline())
                ? applied(match)
                : match.stage();
    }
}
