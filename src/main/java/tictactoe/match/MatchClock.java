package tictactoe.match;

import java.time.Instant;
import java.util.Optional;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.Stage;
import tictactoe.game.Timing;
import tictactoe.platform.clock.Uptime;
import tictactoe.platform.db.Database;
import tictactoe.policy.Settings;

/** Gathers what a match's clock depends on: its guild's time limits, the cuts, and when its turn showed. */
public final class MatchClock {
    private final Settings settings;
    private final Uptime uptime;
    private final Showings showings;

    public MatchClock(Settings settings, Uptime uptime, Database database) {
        this.settings = settings;
        this.uptime = uptime;
        this.showings = new Showings(database);
    }

    public Timing timing(Match match) {
        return settings.timing(match.venue().guild()).under(match.terms());
    }

    /** When the present turn of a live game was first known to show. */
    public Optional<Instant> shownAt(Match match) {
        return match.game().filter(Game::isLive).flatMap(game -> showings.shownAt(match.id(), game.turn()));
    }

    /** This version of a game is on show, which starts its turn's clock. */
    public void noteShown(Match match) {
        match.game()
                .ifPresent(game ->
                        showings.note(match.id(), game.turn(), timing(match).now()));
    }

    public void flush() {
        showings.flush();
    }

    /** A match's stage with every cut allowed for, so that its deadline is true. Nothing is stored. */
    public Stage applied(Match match) {
        Optional<Instant> start = shownAt(match);
        // A private game is only ever put aside. To wait until its turn showed would in the end call it off.
        if (start.isEmpty() && match.isPrivate()) {
            start = Optional.of(match.stage().countdown().since());
        }
        return match.stage()
                .withClockApplied(timing(match), uptime.of(match.venue().guild()), start);
    }

    /** No clock ends sooner than it says, so until then a click needs none of this. */
    Stage appliedIfDue(Match match) {
        return match.stage().isTimed()
                        && !timing(match).now().isBefore(match.stage().deadline())
                ? applied(match)
                : match.stage();
    }
}
