package tictactoe.service.clock;

import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.Stage;
import tictactoe.game.Timing;

/**
 * Turns that are stored but that Discord has not shown. Nobody loses on time for one: at its deadline it gets a fresh
 * clock, which has it painted again, and if it never shows the game is called off.
 */
public final class Unseen {
    private static final int MAX = 50_000;
    private static final int CLOCKS = 3;

    /** A turn that shows this soon has cost its player nothing. */
    private static final Duration PROMPT = Duration.ofSeconds(3);

    /** Hidden since a moment, or shown late at that moment. */
    private record Turn(int number, boolean hidden, Instant since) {
        /** Paints fail in any order, and a turn stays hidden from the first failure. */
        Turn orLater(Turn next) {
            return next.number > number || (next.number == number && !hidden) ? next : this;
        }
    }

    private final Map<Long, Turn> turns = Caffeine.newBuilder()
            .maximumSize(MAX)
            .executor(Runnable::run)
            .<Long, Turn>build()
            .asMap();
    private final Clock clock;

    public Unseen(Clock clock) {
        this.clock = clock;
    }

    /** The match's message may not show this turn. */
    public void doubt(Match match) {
        match.game()
                .filter(Game::isLive)
                .ifPresent(
                        game -> turns.merge(match.id(), new Turn(game.turn(), true, clock.instant()), Turn::orLater));
    }

    public void shown(Match match) {
        match.game()
                .ifPresent(game -> turns.computeIfPresent(match.id(), (id, turn) -> {
                    if (!game.isLive() || game.turn() > turn.number()) {
                        return null;
                    }
                    if (game.turn() < turn.number() || !turn.hidden()) {
                        return turn;
                    }
                    Instant now = clock.instant();
                    return now.isAfter(turn.since().plus(PROMPT)) ? new Turn(turn.number(), false, now) : null;
                }));
    }

    /** What becomes of a match whose time has run out, if its player did not have all of that time. */
    public Optional<Stage> reprieve(Match match, Timing timing, Instant reachableSince) {
        return match.game()
                .flatMap(game -> Optional.ofNullable(turns.get(match.id()))
                        .filter(turn -> turn.number() == game.turn())
                        .map(turn -> {
                            if (!turn.hidden()) {
                                return game.settled(timing, turn.since());
                            }
                            Instant last = Collections.max(List.of(turn.since(), reachableSince))
                                    .plus(timing.moveTimeout().multipliedBy(CLOCKS));
                            return timing.now().isBefore(last)
                                    ? game.settled(timing, timing.now())
                                    : game.voided(timing.now());
                        }));
    }
}
