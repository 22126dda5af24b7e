package tictactoe.discord.reply;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import tictactoe.game.Table;

/** The paints in flight. Discord may apply them in any order, so this works out when the newest must go again. */
final class Easel {
    private static final class Canvas {
        private Table newest;
        private int inFlight;
        private boolean owed;

        Canvas(Table table) {
            this.newest = table;
        }

        void see(Table table) {
            long message = Math.max(newest.message(), table.message());
            newest = (table.version() > newest.version() ? table : newest).shownIn(message);
        }
    }

    private final Map<Long, Canvas> canvases = new HashMap<>();

    /** A paint that cannot wait is starting. */
    synchronized void begin(Table table) {
        canvas(table).inFlight++;
    }

    /** Starts a paint if none is in flight. Otherwise one is owed, and {@link #finish} will ask for it. */
    synchronized boolean tryBegin(Table table) {
        Canvas canvas = canvas(table);
        if (canvas.inFlight > 0) {
            canvas.owed = true;
            return false;
        }
        canvas.inFlight++;
        return true;
    }

    synchronized Table newest(Table table) {
        Canvas canvas = canvases.get(table.id());
        return canvas == null ? table : canvas.newest;
    }

    /** Ends a paint, and gives the table of the next if one is owed. That one counts as begun. */
    synchronized Optional<Table> finish(Table painted, boolean again) {
        Canvas canvas = canvas(painted);
        canvas.owed |= again || painted.version() < canvas.newest.version();
        if (--canvas.inFlight > 0) {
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

    private Canvas canvas(Table table) {
        Canvas canvas = canvases.computeIfAbsent(table.id(), id -> new Canvas(table));
        canvas.see(table);
        return canvas;
    }
}
