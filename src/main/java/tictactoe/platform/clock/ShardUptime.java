package tictactoe.platform.clock;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tictactoe.common.Availability;
import tictactoe.common.Availability.Span;

/** The spans of one shard. The last is open for as long as signs of life follow each other closely. */
final class ShardUptime {
    /** An older span is taken for a cut, which can only give a player more time. */
    static final int SPANS_KEPT = 500;

    /** A failing database is noticed only when a statement gives up, and clicks were being lost before that. */
    private static final Duration NOTICED_LATE = Duration.ofSeconds(3);

    private final Deque<Span> spans;
    private final Map<Instant, Span> unsaved = new LinkedHashMap<>();
    private boolean connected;
    private boolean restarted = true;
    private @Nullable Instant openUntil;

    ShardUptime(List<Span> stored) {
        this.spans = new ArrayDeque<>(stored);
    }

    synchronized void setConnected(boolean now) {
        connected = now;
        openUntil = now ? openUntil : null;
    }

    synchronized void cut() {
        openUntil = null;
    }

    synchronized boolean isConnected() {
        return connected;
    }

    /** {@code machineNow} and {@code patience} say whether the last sign was recent enough for no cut to lie between. */
    synchronized void heard(Instant now, Instant machineNow, Duration patience, Optional<Instant> databaseUpSince) {
        closeIfDatabaseFailed(databaseUpSince);
        if (!connected || databaseUpSince.isEmpty()) {
            return;
        }
        boolean continues = openUntil != null && !machineNow.isAfter(openUntil);
        add(continues ? spans.removeLast().until(now) : new Span(now, now, restarted));
        restarted = false;
        openUntil = machineNow.plus(patience);
    }

    synchronized Availability availability(Optional<Instant> databaseUpSince) {
        closeIfDatabaseFailed(databaseUpSince);
        return new Availability(List.copyOf(spans));
    }

    synchronized List<Span> unsaved(Optional<Instant> databaseUpSince) {
        closeIfDatabaseFailed(databaseUpSince);
        return List.copyOf(unsaved.values());
    }

    synchronized void saved(List<Span> saved) {
        saved.forEach(span -> unsaved.remove(span.from(), span));
    }

    private void closeIfDatabaseFailed(Optional<Instant> upSince) {
        if (openUntil != null
                && (upSince.isEmpty()
                        || upSince.get().toEpochMilli() > spans.getLast().from().toEpochMilli())) {
            Span last = spans.removeLast();
            add(last.until(last.to().minus(NOTICED_LATE)));
            openUntil = null;
        }
    }

    private void add(Span span) {
        spans.addLast(span);
        unsaved.put(span.from(), span);
        if (spans.size() > SPANS_KEPT) {
            unsaved.remove(spans.removeFirst().from());
        }
    }
}
