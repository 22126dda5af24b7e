package tictactoe.feature.puzzle;

import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import tictactoe.common.Result;
import tictactoe.engine.Engine;
import tictactoe.platform.runtime.Caches;

/** Plays puzzle runs. Nothing of one is stored. */
final class Runs {
    private final RunSupply supply;
    private final PuzzleCalendar calendar;

    /** By message. It keeps a click on a screen that is out of date from being a second try, and may be lost. */
    private final Map<Long, RunStep> furthest;

    /** The messages whose run has been shared. */
    private final Map<Long, Boolean> shared;

    Runs(RunSupply supply, PuzzleCalendar calendar, Clock clock) {
        this.supply = supply;
        this.calendar = calendar;
        this.furthest = Caches.expiring(10_000, Duration.ofDays(1), clock);
        this.shared = Caches.expiring(10_000, Duration.ofDays(1), clock);
    }

    /** False if the message's run has been shared. */
    boolean claimShare(long message) {
        return shared.putIfAbsent(message, true) == null;
    }

    void releaseShare(long message) {
        shared.remove(message);
    }

    /** A step that its message has left behind gives the run as it stands. */
    Result<CompletableFuture<RunState>> click(long message, RunStep.Target target) {
        RunStep seen = furthest.get(message);
        RunStep step = seen != null && target.step().isOvertakenBy(seen) ? seen : target.step();
        Result<CompletableFuture<RunState>> result =
                at(step, step.equals(target.step()) ? target.cursor() : Study.Cursor.LATEST);
        if (result.ifDone().isPresent()) {
            furthest.put(message, step);
        }
        return result;
    }

    /** The move that solves a puzzle brings the next, so work on that begins a click or more before. */
    Result<CompletableFuture<RunState>> at(RunStep step, Study.Cursor cursor) {
        return supply.of(step.seed(), step.number())
                .flatMap(present -> supply.of(step.seed(), step.number() + 1)
                        .map(next -> present.thenCompose(puzzle -> play(puzzle, step, cursor, next))));
    }

    private CompletableFuture<RunState> play(
            Puzzle puzzle, RunStep step, Study.Cursor cursor, CompletableFuture<Puzzle> next) {
        Engine exact = calendar.solverOf(puzzle.variant());
        Attempt attempt = Attempt.of(puzzle, step.moves(), exact);
        if (attempt.status() == Attempt.Status.SOLVED) {
            return next.thenApply(harder -> new RunState(step.next(false), Study.unplayed(harder), true));
        }
        return CompletableFuture.completedFuture(
                new RunState(step, Study.of(attempt, attempt.hasFailed(), cursor, exact), false));
    }
}
