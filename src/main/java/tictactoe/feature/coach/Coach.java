package tictactoe.feature.coach;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import tictactoe.common.Request;
import tictactoe.common.Result;
import tictactoe.engine.Decision;
import tictactoe.engine.Engine;
import tictactoe.engine.Value;
import tictactoe.game.Game;
import tictactoe.game.GameRefusal;
import tictactoe.game.Match;
import tictactoe.lineup.Level;
import tictactoe.lineup.Lineup;
import tictactoe.match.Matches;
import tictactoe.match.Searches;
import tictactoe.rules.History;
import tictactoe.rules.Position;
import tictactoe.rules.Variant;

/** Teaching: hints, taking moves back, and reviews. */
final class Coach {
    private static final int KEPT = 500;

    /** A long game has sixty positions to judge while its player waits. */
    private static final double REVIEW_EFFORT = 0.1;

    /** The match marked as assisted, and the advice unless the game is over. */
    record Hint(Match match, Optional<CompletableFuture<Decision>> advice) {}

    /**
     * One step of a finished game's review.
     *
     * @param values what each move from there is worth to the side that makes it, where the board is solved
     */
    record Step(Game game, Review review, int moves, Map<Integer, Value.Exact> values) {}

    /** Between members an unfair move is no option, so a review judges the same moves differently. */
    private record Played(History history, boolean betweenMembers) {}

    private final Matches matches;
    private final Searches searches;
    private final RandomGenerator random;
    // Only saves work: a review is made again from the stored moves whenever it is missing.
    private final AsyncCache<Played, Review> reviews =
            Caffeine.newBuilder().maximumSize(KEPT).executor(Runnable::run).buildAsync();

    // So that tapping Hint again and again takes no search time from other games.
    private final AsyncCache<Position, Decision> hints =
            Caffeine.newBuilder().maximumSize(KEPT).executor(Runnable::run).buildAsync();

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

    /** Anyone who can see a finished game may review it. With no step named, it opens at the first mistake. */
    Result<CompletableFuture<Step>> review(Request request, long id, Optional<Integer> step) {
        return matches.changeGame(request.channel(), id, (game, timing) -> reviewable(game))
                .map(match -> match.game().orElseThrow())
                .map(game -> reviews.get(
                                new Played(game.history(), game.seats().bot().isEmpty()),
                                (played, executor) -> judge(played))
                        .thenCompose(review -> step(
                                game, review, step.or(() -> review.nextSlip(0)).orElse(Integer.MAX_VALUE))));
    }

    /** A review would give away a position that is still to be played. */
    private static Result<Game> reviewable(Game game) {
        if (game.isLive()) {
            return Result.refused(GameRefusal.STILL_PLAYING);
        }
        return game.isPutAside() ? Result.refused(game.whyOver()) : Result.of(game);
    }

    private CompletableFuture<Decision> advise(Position position) {
        return searches.run(Level.UNBEATABLE, position.variant(), engine -> engine.decide(position, random));
    }

    private CompletableFuture<Review> judge(Played played) {
        History history = played.history();
        return inTurn(
                        history.variant(),
                        Review.positionsOf(history),
                        (engine, position) -> played.betweenMembers()
                                ? Review.judgeFairly(engine, position)
                                : engine.consider(position))
                .thenApply(judgements -> new Review(history, List.copyOf(judgements)));
    }

    private CompletableFuture<Step> step(Game game, Review review, int wanted) {
        int moves = Math.min(wanted, game.history().length());
        Position position = game.history().upTo(moves).position();
        List<Integer> cells = position.moves().stream()
                .filter(cell -> Lineup.of(game.variant()).isSolved() && !position.endsTheGame())
                .filter(cell -> game.seats().bot().isPresent() || position.isFair(cell))
                .toList();
        return inTurn(
                        game.variant(),
                        cells,
                        (engine, cell) -> Map.entry(cell, (Value.Exact)
                                engine.value(position.play(cell)).orElseThrow().forOpponent()))
                .thenApply(values -> new Step(
                        game,
                        review,
                        moves,
                        values.stream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue))));
    }

    /** One search after another, so that other games get theirs in between. */
    private <Q, A> CompletableFuture<List<A>> inTurn(
            Variant variant, List<Q> questions, BiFunction<Engine, Q, A> answer) {
        CompletableFuture<List<A>> answers = CompletableFuture.completedFuture(new ArrayList<>());
        for (Q question : questions) {
            answers = answers.thenCompose(earlier -> searches.run(Level.UNBEATABLE, variant, REVIEW_EFFORT, engine -> {
                earlier.add(answer.apply(engine, question));
                return earlier;
            }));
        }
        return answers;
    }
}
