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
import tictactoe.platform.runtime.Clocks;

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

    /** What held when the open span began. It ends if either changes. */
    private Optional<Instant> databaseUpSince = Optional.empty();

    private int clockSteps;

    ShardUptime(List<Span> stored) {
        this.spans = new ArrayDeque<>(stored);
    }

    synchronized void setConnected(boolean now) {
        connected = now;
        openUntil = now ? openUntil : null;
    }

    /** Takes back whatever was counted after this moment. */
    synchronized void cutSince(Instant from) {
        openUntil = null;
        Deque<Span> shortened = new ArrayDeque<>();
        while (!spans.isEmpty() && spans.getLast().to().isAfter(from)) {
            shortened.addFirst(spans.removeLast().until(from));
        }
        shortened.forEach(this::add);
    }

    synchronized boolean isConnected() {
        return connected;
    }

    /** If the next sign takes longer than {@code patience}, a cut lies between. */
    synchronized void heard(Clocks.Reading time, Duration patience, Optional<Instant> upSince) {
        closeIfDatabaseFailed(upSince);
        if (!connected || upSince.isEmpty()) {
            return;
        }
        if (openUntil != null && !time.machine().isAfter(openUntil) && time.steps() == clockSteps) {
            add(spans.removeLast().until(time.now()));
        } else {
            open(time.now());
        }
        databaseUpSince = upSince;
        clockSteps = time.steps();
        openUntil = time.machine().plus(patience);
    }

    synchronized Availability availability(Optional<Instant> upSince) {
        closeIfDatabaseFailed(upSince);
        return new Availability(List.copyOf(spans));
    }

    synchronized List<Span> unsaved(Optional<Instant> upSince) {
        closeIfDatabaseFailed(upSince);
        return List.copyOf(unsaved.values());
    }

    synchronized void saved(List<Span> saved) {
        saved.forEach(span -> unsaved.remove(span.from(), span));
    }

    /** Spans that lie in the future were dated by a wrong clock. */
    private void open(Instant now) {
        spans.removeIf(span -> span.from().isAfter(now));
        unsaved.keySet().removeIf(now::isBefore);
        cutSince(now);
        add(new Span(now, now, restarted));
        restarted = false;
    }

    private void closeIfDatabaseFailed(Optional<Instant> upSince) {
        if (openUntil != null && !upSince.equals(databaseUpSince)) {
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
