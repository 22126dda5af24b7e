package tictactoe.feature.coach;

import com.github.benmanes.caffeine.cache.AsyncCache;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import tictactoe.common.Refusal;
import tictactoe.common.Request;
import tictactoe.common.Result;
import tictactoe.game.Ending;
import tictactoe.game.Game;
import tictactoe.game.GameRefusal;
import tictactoe.match.Matches;
import tictactoe.platform.discord.BasicRefusal;
import tictactoe.platform.runtime.Caches;
import tictactoe.rules.History;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;

/** The pages of a finished game's review, for anyone who can see that game. */
final class Reviews {
    private static final int KEPT = 500;

    /**
     * @param board the small board that the reader chose, on a free move
     * @param colours only once the reader has asked for them
     */
    record Page(
            Game game,
            Lesson lesson,
            Optional<Integer> board,
            Optional<Lesson.Try> tried,
            Optional<Lesson.Colours> colours) {
        Optional<Mark> loser() {
            return loserOf(game);
        }
    }

    private record Played(History history, boolean betweenMembers) {}

    private final Matches matches;
    private final Judge judge;
    // These only save work: whatever is missing is made again from the stored moves.
    private final AsyncCache<Played, Review> reviews = Caches.ofFutures(KEPT);
    private final AsyncCache<Lesson, Lesson.Colours> colours = Caches.ofFutures(KEPT);

    Reviews(Matches matches, Judge judge) {
        this.matches = matches;
        this.judge = judge;
    }

    Result<CompletableFuture<Page>> open(Request request, long id) {
        return finished(request, id)
                .map(game -> review(game)
                        .thenCompose(review -> page(
                                game, new Lesson(review, review.opening(loserOf(game))), Optional.empty(), false)));
    }

    /** The page after this many moves, or after the last if there are fewer. */
    Result<CompletableFuture<Page>> step(Request request, long id, int moves, boolean coloured) {
        return finished(request, id)
                .map(game -> withLesson(
                        game,
                        Math.min(moves, game.history().length()),
                        lesson -> page(game, lesson, Optional.empty(), coloured)));
    }

    Result<CompletableFuture<Page>> chooseBoard(Request request, long id, int moves, int board, boolean coloured) {
        return finished(request, id)
                .flatMap(game ->
                        checked(game, moves, position -> position.boardsInPlay().contains(board)))
                .map(game -> withLesson(game, moves, lesson -> page(game, lesson, Optional.of(board), coloured)));
    }

    Result<CompletableFuture<Page>> attempt(Request request, long id, int moves, int cell) {
        return finished(request, id)
                .flatMap(game -> checked(game, moves, position -> position.allows(cell)))
                .flatMap(game -> Result.unless(unfair(game, moves, cell), () -> Result.of(game)))
                .map(game -> withLesson(game, moves, lesson -> tried(game, lesson, cell)));
    }

    private Result<Game> finished(Request request, long id) {
        return matches.changeGame(request.channel(), id, (game, timing) -> reviewable(game))
                .map(match -> match.game().orElseThrow());
    }

    /** A review would give away a position that is still to be played. */
    private static Result<Game> reviewable(Game game) {
        if (game.isLive()) {
            return Result.refused(GameRefusal.STILL_PLAYING);
        }
        return game.isPutAside() ? Result.refused(game.whyOver()) : Result.of(game);
    }

    private static Result<Game> checked(Game game, int moves, Predicate<Position> offers) {
        if (moves > game.history().length()) {
            return Result.refused(BasicRefusal.UNKNOWN_BUTTON);
        }
        Position position = game.history().upTo(moves).position();
        return offers.test(position) && !position.endsTheGame()
                ? Result.of(game)
                : Result.refused(GameRefusal.CELL_UNAVAILABLE);
    }

    private static Optional<Refusal> unfair(Game game, int moves, int cell) {
        return isBetweenMembers(game) && !game.history().upTo(moves).position().isFair(cell)
                ? Optional.of(GameRefusal.UNFAIR_OPENING)
                : Optional.empty();
    }

    private CompletableFuture<Page> withLesson(Game game, int moves, Function<Lesson, CompletableFuture<Page>> page) {
        return review(game).thenCompose(review -> page.apply(new Lesson(review, moves)));
    }

    private CompletableFuture<Review> review(Game game) {
        return reviews.get(
                new Played(game.history(), isBetweenMembers(game)),
                (played, executor) -> judge.askInTurn(
                                game.variant(),
                                Review.positionsOf(played.history()),
                                (engine, position) -> Review.judge(engine, position, played.betweenMembers()))
                        .thenApply(judgements -> new Review(played.history(), played.betweenMembers(), judgements)));
    }

    private CompletableFuture<Page> page(Game game, Lesson lesson, Optional<Integer> board, boolean coloured) {
        CompletableFuture<Optional<Lesson.Colours>> shown = coloured
                ? colours.get(lesson, (same, executor) -> colour(lesson)).thenApply(Optional::of)
                : CompletableFuture.completedFuture(Optional.empty());
        return shown.thenApply(found -> new Page(game, lesson, board, Optional.empty(), found));
    }

    private CompletableFuture<Lesson.Colours> colour(Lesson lesson) {
        return judge.askInTurn(
                        lesson.position().variant(),
                        lesson.options(),
                        (engine, cell) -> Map.entry(cell, lesson.worth(engine, cell)))
                .thenApply(worths -> lesson.colours(
                        worths.stream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue))));
    }

    private CompletableFuture<Page> tried(Game game, Lesson lesson, int cell) {
        Optional<Integer> board = Optional.of(game.variant().layout().boardOf(cell));
        return judge.ask(game.variant(), engine -> lesson.attempt(engine, cell))
                .thenApply(tried -> new Page(game, lesson, board, Optional.of(tried), Optional.empty()));
    }

    private static boolean isBetweenMembers(Game game) {
        return game.seats().bot().isEmpty();
    }

    private static Optional<Mark> loserOf(Game game) {
        return game.ending().flatMap(Ending::winner).map(Mark::opponent);
    }
}
