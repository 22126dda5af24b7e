package tictactoe.common;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The spans of time in which a click could get through to a guild's games. Whatever lies between two is a cut, and so
 * is the time since the last, until a sign of life shows otherwise.
 *
 * @param spans oldest first
 */
public record Availability(List<Span> spans) {
    /** {@code afterRestart} marks the first span of a process. */
    public record Span(Instant from, Instant to, boolean afterRestart) {
        public Span until(Instant end) {
            return new Span(from, end.isBefore(from) ? from : end, afterRestart);
        }
    }

    /** The same spans, as far as this moment. */
    public Availability until(Instant end) {
        return spans.isEmpty() || !spans.get(spans.size() - 1).to().isAfter(end)
                ? this
                : without(end, Optional.empty());
    }

    /** The same spans with one more cut, which may still be going on. */
    public Availability without(Instant from, Optional<Instant> to) {
        List<Span> rest = new ArrayList<>();
        for (Span span : spans) {
            if (span.from().isBefore(from)) {
                rest.add(span.to().isAfter(from) ? span.until(from) : span);
            }
            if (to.isPresent() && !span.to().isBefore(to.get())) {
                boolean afterRestart = span.afterRestart() && !span.from().isBefore(from);
                rest.add(span.from().isBefore(to.get()) ? new Span(to.get(), span.to(), afterRestart) : span);
            }
        }
        return new Availability(List.copyOf(rest));
    }
}
