package tictactoe.discord.reply;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import tictactoe.game.Match;

/** The paints in flight. Discord may apply them in any order, so they take turns where they can, and where they overlap this works out when the newest must go again. */
final class Easel {
    private static final class Canvas {
        private final Deque<CompletableFuture<Boolean>> waiting = new ArrayDeque<>();
        private Match newest;
        private int inFlight;
        private boolean owed;

        Canvas(Match match) {
            this.newest = match;
        }

        void see(Match match) {
            long message = Math.max(newest.message(), match.message());
            newest = (match.version() > newest.version() ? match : newest).shownIn(message);
        }
    }

    private final Map<Long, Canvas> canvases = new HashMap<>();
    private final Executor outOfPatience;

    /** {@code outOfPatience} runs its work once a click has waited long enough. */
    Easel(Executor outOfPatience) {
        this.outOfPatience = outOfPatience;
    }

    /** For a paint that answers a click. Completes when it is to start: after those in flight, unless they are slow. */
    synchronized CompletableFuture<Boolean> turn(Match match) {
        Canvas canvas = canvas(match);
        if (canvas.inFlight == 0) {
            canvas.inFlight++;
            return CompletableFuture.completedFuture(true);
        }
        CompletableFuture<Boolean> turn = new CompletableFuture<>();
        canvas.waiting.add(turn);
        outOfPatience.execute(() -> release(canvas, turn));
        return turn;
    }

    /** A paint that cannot wait is starting. */
    synchronized void begin(Match match) {
        canvas(match).inFlight++;
    }

    /** Starts a paint if none is in flight. Otherwise one is owed, and {@link #finish} will ask for it. */
    synchronized boolean tryBegin(Match match) {
        Canvas canvas = canvas(match);
        if (canvas.inFlight > 0) {
            canvas.owed = true;
            return false;
        }
        canvas.inFlight++;
        return true;
    }

    synchronized Match newest(Match match) {
        Canvas canvas = canvases.get(match.id());
        return canvas == null ? match : canvas.newest;
    }

    /** Ends a paint, and gives the match of the next if one is owed. That one counts as begun. */
    synchronized Optional<Match> finish(Match painted, boolean again) {
        Canvas canvas = canvas(painted);
        canvas.owed |= again || painted.version() < canvas.newest.version();
        if (--canvas.inFlight > 0) {
            return Optional.empty();
        }
        if (!canvas.waiting.isEmpty()) {
            // This paint pays what is owed, or else ends behind the newest and owes it again.
            canvas.owed = false;
            release(canvas, canvas.waiting.getFirst());
            return Optional.empty();
        }
        if (!canvas.owed) {
            canvases.remove(painted.id());
            notifyAll();
            return Optional.empty();
        }
        canvas.owed = false;
        canvas.inFlight++;
        return Optional.of(canvas.newest);
    }

    /** Waits until no paint is in flight, or the time is up. */
    synchronized void awaitIdle(Duration limit) {
        long end = System.nanoTime() + limit.toNanos();
        try {
            while (!canvases.isEmpty() && end - System.nanoTime() > 0) {
                TimeUnit.NANOSECONDS.timedWait(this, end - System.nanoTime());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized void release(Canvas canvas, CompletableFuture<Boolean> turn) {
        if (canvas.waiting.removeIf(waiter -> waiter == turn)) {
            canvas.inFlight++;
            // The paint must not run under this lock.
            ForkJoinPool.commonPool().execute(() -> turn.complete(true));
        }
    }

    private Canvas canvas(Match match) {
        Canvas canvas = canvases.computeIfAbsent(match.id(), id -> new Canvas(match));
        canvas.see(match);
        return canvas;
    }
}
