package tictactoe.feature.coach;

import com.github.benmanes.caffeine.cache.AsyncCache;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.random.RandomGenerator;
import tictactoe.common.Request;
import tictactoe.common.Result;
import tictactoe.engine.Decision;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.lineup.Level;
import tictactoe.match.Matches;
import tictactoe.match.Searches;
import tictactoe.platform.runtime.Caches;
import tictactoe.rules.Position;

/** Help during a game: hints, and taking moves back. */
final class Coach {
    private static final int KEPT = 500;

    /** The match marked as assisted, and the advice unless the game is over. */
    record Hint(Match match, Optional<CompletableFuture<Decision>> advice) {}

    private final Matches matches;
    private final Searches searches;
    private final RandomGenerator random;

    // So that tapping Hint again and again takes no search time from other games.
    private final AsyncCache<Position, Decision> hints = Caches.ofFutures(KEPT);

    Coach(Matches matches, Searches searches, RandomGenerator random) {
        this.matches = matches;
        this.searches = searches;
        this.random = random;
    }

    Result<Hint> hint(Request request, long id) {
        return matches.changeGame(request.channel(), id, (game, timing) -> game.takeHint(request.member()))
                .map(match -> new Hint(
                        match,
                        match.game()
                                .filter(Game::isLive)
                                .map(game -> hints.get(game.position(), (position, executor) -> advise(position)))));
    }

    Result<Match> undo(Request request, long id, int seenTurn) {
        return matches.changeGame(
                request.channel(), id, (game, timing) -> game.undo(request.member(), seenTurn, timing));
    }

    private CompletableFuture<Decision> advise(Position position) {
        return searches.run(Level.UNBEATABLE, position.variant(), engine -> engine.decide(position, random));
    }
}
