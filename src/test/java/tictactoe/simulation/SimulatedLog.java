package tictactoe.simulation;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.turbo.TurboFilter;
import ch.qos.logback.core.spi.FilterReply;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;
import org.slf4j.Marker;
import org.slf4j.helpers.MessageFormatter;

/** Keeps one thread's log off the console, and collects the errors in it that no simulated fault explains. */
final class SimulatedLog extends TurboFilter implements AutoCloseable {
    private static final LoggerContext LOGS = (LoggerContext) LoggerFactory.getILoggerFactory();

    private final Thread thread = Thread.currentThread();
    private final List<String> errors = new ArrayList<>();

    SimulatedLog() {
        LOGS.addTurboFilter(this);
    }

    List<String> drain() {
        List<String> drained = List.copyOf(errors);
        errors.clear();
        return drained;
    }

    @Override
    public FilterReply decide(
            Marker marker, Logger logger, Level level, String format, Object[] values, Throwable thrown) {
        if (!Thread.currentThread().equals(thread)) {
            return FilterReply.NEUTRAL;
        }
        if (level.equals(Level.ERROR) && format != null) {
            var line = MessageFormatter.arrayFormat(format, values);
            Throwable cause = thrown == null ? line.getThrowable() : thrown;
            if (!line.getMessage().contains(FaultyConnections.REASON) && !isCrash(cause)) {
                errors.add(line.getMessage() + (cause == null ? "" : ": " + cause + " " + origin(cause)));
            }
        }
        return FilterReply.DENY;
    }

    @Override
    public void close() {
        LOGS.getTurboFilterList().remove(this);
    }

    /** A future catches even that. */
    private static boolean isCrash(Throwable thrown) {
        return thrown != null && (thrown instanceof FaultyConnections.Crash || isCrash(thrown.getCause()));
    }

    static List<StackTraceElement> origin(Throwable thrown) {
        return Stream.of(thrown.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith("tictactoe"))
                .limit(4)
                .toList();
    }
}
