package tictactoe.e2e;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.AppenderBase;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.LoggerFactory;

/** Collects the errors that are logged. To a member, the apology after a crash looks much like a refusal. */
public final class LoggedErrors extends AppenderBase<ILoggingEvent> {
    private final Logger root = (Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);
    private final List<String> errors = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    @Override
    public void start() {
        super.start();
        root.addAppender(this);
    }

    @Override
    public void stop() {
        root.detachAppender(this);
        super.stop();
    }

    public synchronized List<String> warnings() {
        return List.copyOf(warnings);
    }

    public synchronized List<String> drain() {
        var drained = List.copyOf(errors);
        errors.clear();
        return drained;
    }

    @Override
    protected synchronized void append(ILoggingEvent event) {
        if (event.getLevel() == Level.ERROR) {
            errors.add(event.getFormattedMessage());
        } else if (event.getLevel() == Level.WARN) {
            warnings.add(event.getFormattedMessage());
        }
    }
}
