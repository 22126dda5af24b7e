package tictactoe.app;

import ch.qos.logback.classic.PatternLayout;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.IThrowableProxy;
import ch.qos.logback.classic.spi.LoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxy;
import java.util.Arrays;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** JDA logs the whole of an event that it cannot read, with members' names and the interaction's token. This does not. */
final class RedactingLayout extends PatternLayout {
    private static final String LEFT_OUT = "[left out]";

    /** An event's type, or a number. */
    private static final Pattern HARMLESS = Pattern.compile("[A-Z]+(_[A-Z]+)+|READY|\\d+(\\.\\d+)*");

    @Override
    public String doLayout(ILoggingEvent event) {
        return super.doLayout(holdsPayload(event) ? redacted(event) : event);
    }

    private static boolean holdsPayload(ILoggingEvent event) {
        Stream<String> reasons = Stream.iterate(event.getThrowableProxy(), Objects::nonNull, IThrowableProxy::getCause)
                .map(cause -> String.valueOf(cause.getMessage()));
        return event.getLoggerName().startsWith("net.dv8tion")
                && Stream.concat(Stream.of(event.getFormattedMessage()), reasons)
                        .anyMatch(text -> text.contains("{"));
    }

    /** An exception may quote the payload too, so only its class and stack are kept. */
    private static ILoggingEvent redacted(ILoggingEvent event) {
        LoggingEvent safe = new LoggingEvent();
        safe.setLoggerName(event.getLoggerName());
        safe.setLevel(event.getLevel());
        safe.setInstant(event.getInstant());
        safe.setMessage(event.getMessage().replaceFirst("(?s)\\{(?!}).*", LEFT_OUT));
        safe.setArgumentArray(Stream.ofNullable(event.getArgumentArray())
                .flatMap(Arrays::stream)
                .map(argument -> HARMLESS.matcher(String.valueOf(argument)).matches() ? argument : LEFT_OUT)
                .toArray());
        if (event.getThrowableProxy() instanceof ThrowableProxy thrown) {
            Throwable bare = new Throwable(thrown.getClassName());
            bare.setStackTrace(thrown.getThrowable().getStackTrace());
            safe.setThrowableProxy(new ThrowableProxy(bare));
        }
        return safe;
    }
}
