package tictactoe.service.play;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.random.RandomGenerator;
import tictactoe.engine.Decision;
import tictactoe.engine.Level;
import tictactoe.engine.Review;
import tictactoe.engine.Shortlist;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.Refusal.Because;
import tictactoe.game.Result;
import tictactoe.rules.History;
import tictactoe.rules.Position;
import tictactoe.service.Request;

/** Teaching: hints, taking moves back, and reviews. */
public final class Coach {
    private static final int KEPT = 500;

    /** A long game has sixty positions to judge while its player waits. */
    private static final double REVIEW_EFFORT = 0.1;

    /** The match marked as assisted, and the advice unless the game is over. */
    public record Hint(Match match, Optional<CompletableFuture<Decision>> advice) {}

    /** A finished game, and its review. */
    public record Reviewed(Game game, CompletableFuture<Review> review) {}

    private final Matches matches;
    private final Searches searches;
    private final RandomGenerator random;
    // Only saves work: a review is made again from the stored moves whenever it is missing.
    private final AsyncCache<History, Review> reviews =
            Caffeine.newBuilder().maximumSize(KEPT).executor(Runnable::run).buildAsync();

    // So that tapping Hint again and again takes no search time from other games.
    private final AsyncCache<Position, Decision> hints =
            Caffeine.newBuilder().maximumSize(KEPT).executor(Runnable::run).buildAsync();

    public Coach(Matches matches, Searches searches, RandomGenerator random) {
        this.matches = matches;
        this.searches = searches;
        this.random = random;
    }

    public Result<Hint> hint(Request request, long id) {

        return matches.changeGame(request.channel(), id, (game, timing) -> game.takeHint(request.member()))
                .map(match -> new Hint(
                        match,
                        match.game()
                                .filter(Game::isLive)
                                .map(game -> hints.get(game.position(), (position, executor) -> advise(position)))));
    }

    public Result<Match> undo(Request request, long id, int seenTurn) {
        return matches.changeGame(
                request.channel(), id, (game, timing) -> game.undo(request.member(), seenTurn, timing));
    }

    /** Anyone who can see a finished game may review it. */
    public Result<Reviewed> review(Request request, long id) {
        return matches.changeGame(
                        request.channel(),
                        id,
                        (game, timing) -> game.isLive() ? Result.refused(Because.STILL_PLAYING) : Result.of(game))
                .map(match -> match.game().orElseThrow())
                .map(game -> new Reviewed(game, reviews.get(game.history(), (history, executor) -> judge(history))));
    }

    private CompletableFuture<Decision> advise(Position position) {
        return searches.run(Level.UNBEATABLE, position.variant(), engine -> engine.decide(position, random));
    }

    private CompletableFuture<Review> judge(History history) {
        CompletableFuture<List<Shortlist>> judged = CompletableFuture.completedFuture(new ArrayList<>());
        for (Position position : Review.positionsOf(history)) {
            judged = judged.thenCompose(
                    earlier -> searches.run(Level.UNBEATABLE, position.variant(), REVIEW_EFFORT, engine -> {
                        earlier.add(engine.consider(position));
                        return earlier;
                    }));
        }
        return judged.thenApply(judgements -> new Review(history, List.copyOf(judgements)));
    }
}
