package tictactoe.feature.puzzle;

import com.github.benmanes.caffeine.cache.AsyncCache;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import tictactoe.common.Refusal;
import tictactoe.common.Request;
import tictactoe.common.Result;
import tictactoe.engine.Engine;
import tictactoe.match.Searches;
import tictactoe.platform.runtime.Caches;
import tictactoe.platform.runtime.Clocks;
import tictactoe.policy.StartLimits;
import tictactoe.text.Words;

/** The daily puzzle. Only a wrong move or the winning one is stored. */
final class Puzzles {
    /** So that a puzzle which was opened before midnight can be finished. */
    private static final Duration GRACE = Duration.ofHours(1);

    private final PuzzleCalendar calendar;
    private final PuzzleStore store;
    private final StartLimits limits;
    private final Searches searches;
    private final Clock clock;

    private final AsyncCache<LocalDate, Puzzle> puzzles = Caches.ofFutures(1000);

    Puzzles(PuzzleCalendar calendar, PuzzleStore store, StartLimits limits, Searches searches, Clock clock) {
        this.calendar = calendar;
        this.store = store;
        this.limits = limits;
        this.searches = searches;
        this.clock = clock;
    }

    LocalDate today() {
        return PuzzleCalendar.dayOf(clock.instant());
    }

    /** Any day after this that is stored came from a wrong clock. */
    LocalDate latestDay() {
        return PuzzleCalendar.dayOf(clock.instant().plus(Clocks.SKEW));
    }

    /** Starts on today's puzzle, and shortly before midnight on tomorrow's. */
    void prepare() {
        Stream.of(today(), PuzzleCalendar.dayOf(clock.instant().plus(GRACE))).forEach(this::ifReady);
    }

    /** Starts on it if it is not. */
    Optional<Puzzle> ifReady(LocalDate day) {
        CompletableFuture<Puzzle> puzzle = of(day);
        return puzzle.isDone() ? Optional.of(puzzle.join()) : Optional.empty();
    }

    Result<CompletableFuture<PuzzleState>> open(Request request) {
        return play(request, new PuzzleStep(today(), 0, List.of()));
    }

    /** Plays a try as far as a step. One from a message that is out of date gives the puzzle as it stands. */
    Result<CompletableFuture<PuzzleState>> play(Request request, PuzzleStep step) {
        return progress(request, step)
                .map(progress -> of(step.day()).thenApply(puzzle -> {
                    Engine exact = calendar.solverOf(puzzle.variant());
                    Attempt attempt = Attempt.of(puzzle, isAt(progress, step) ? step.moves() : List.of(), exact);
                    return PuzzleState.of(
                            advance(request, step, progress, attempt), attempt, Study.Cursor.LATEST, exact);
                }));
    }

    /** Steps through the try that ended last, or the solution, and changes nothing. */
    Result<CompletableFuture<PuzzleState>> study(Request request, PuzzleStep step, Study.Cursor cursor) {
        return progress(request, step)
                .map(progress -> of(step.day()).thenApply(puzzle -> {
                    Engine exact = calendar.solverOf(puzzle.variant());
                    Attempt attempt = Attempt.of(puzzle, step.moves(), exact);
                    boolean endedLast = progress.failed() == step.failed() && progress.solved() != attempt.hasFailed();
                    return PuzzleState.of(progress, endedLast ? attempt : Attempt.of(puzzle), cursor, exact);
                }));
    }

    /** The member's result with a day's puzzle, to be posted. It counts as shared from here on. */
    Result<PuzzleProgress> share(Request request, LocalDate day) {
        PuzzleProgress progress = progressOn(day, request.member());
        if (!progress.day().equals(day) || !progress.isOver()) {
            return Result.refused(PuzzleRefusal.PUZZLE_EXPIRED);
        }
        return Result.unless(
                limits.admitShare(request),
                () -> store.claimShare(request.member(), day)
                        ? Result.of(progress)
                        : Result.refused(PuzzleRefusal.ALREADY_SHARED));
    }

    /** For a result whose post was not made. */
    void unshare(long member, LocalDate day) {
        store.releaseShare(member, day);
    }

    /** A streak belongs to no guild. */
    Optional<String> streakLine(long guild, long member, Words words) {
        int streak = progressOn(today(), member).streak().length();
        return streak == 0 ? Optional.empty() : Optional.of(words.say("puzzle.streak", Map.of("streak", streak)));
    }

    private CompletableFuture<Puzzle> of(LocalDate day) {
        return puzzles.get(day, (key, executor) -> searches.inBackground(() -> calendar.on(day)));
    }

    private Result<PuzzleProgress> progress(Request request, PuzzleStep step) {
        Optional<Refusal> denial = limits.denial(request);
        if (denial.isPresent()) {
            return Result.refused(denial.get());
        }
        PuzzleProgress progress = progressOn(step.day(), request.member());
        boolean current = progress.day().equals(step.day())
                && !step.day().isAfter(today())
                && clock.instant().isBefore(PuzzleCalendar.endOf(step.day()).plus(GRACE));
        return current ? Result.of(progress) : Result.refused(PuzzleRefusal.PUZZLE_EXPIRED);
    }

    private PuzzleProgress progressOn(LocalDate day, long member) {
        return store.progress(member).asOf(latestDay()).on(day, store.upDays());
    }

    private PuzzleProgress advance(Request request, PuzzleStep step, PuzzleProgress seen, Attempt attempt) {
        if (attempt.status() == Attempt.Status.PLAYING) {
            return seen;
        }
        UpDays up = store.upDays();
        // The member may be playing in two channels at once.
        return store.advance(request.member(), request.venue(), latestDay(), stored -> {
            PuzzleProgress progress = stored.on(step.day(), up);
            return isAt(progress, step) ? progress.after(attempt) : progress;
        });
    }

    private static boolean isAt(PuzzleProgress progress, PuzzleStep step) {
        return progress.day().equals(step.day()) && progress.failed() == step.failed() && !progress.isOver();
    }
}
