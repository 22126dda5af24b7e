package tictactoe.app;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.ConsoleAppender;
import ch.qos.logback.core.encoder.LayoutWrappingEncoder;
import java.nio.charset.StandardCharsets;
import org.slf4j.LoggerFactory;

/** Sets up Logback in code, which spares every start the parsing of a logback.xml. */
final class Logging {
    /** JDA names the route of a failed request, in messages and exceptions, and an interaction's route holds its token. */
    private static final String PATTERN =
            "%d{yyyy-MM-dd'T'HH:mm:ss.SSSXXX} %-5level %logger{0}: %replace(%msg%n%ex){'(/(?:webhooks|interactions)/\\d+/|_token=)[\\w.=-]+', '$1[token]'}%nopex";

    private Logging() {}

    /** Sends the log to standard output. Call it before anything logs. */
    static void configure(String level) {
        Level wanted = Level.toLevel(level, Level.INFO);
        LoggerContext context = (LoggerContext) LoggerFactory.getILoggerFactory();
        context.reset();
        Logger root = context.getLogger(Logger.ROOT_LOGGER_NAME);
        root.addAppender(console(context));
        // Libraries never go below INFO: JDA's debug and trace lines hold tokens.
        root.setLevel(quieter(wanted, Level.INFO));
        context.getLogger("org.flywaydb").setLevel(quieter(wanted, Level.WARN));
        context.getLogger("com.zaxxer.hikari").setLevel(quieter(wanted, Level.WARN));
        // It prints a trace for each place that it fails to load from, ahead of our one line of advice.
        context.getLogger("org.sqlite.SQLiteJDBCLoader").setLevel(Level.OFF);
        context.getLogger("tictactoe").setLevel(wanted);
    }

    private static Level quieter(Level one, Level other) {
        return one.isGreaterOrEqual(other) ? one : other;
    }

    private static ConsoleAppender<ILoggingEvent> console(LoggerContext context) {
        RedactingLayout layout = new RedactingLayout();
        layout.setContext(context);
        layout.setPattern(PATTERN);
        layout.start();
        LayoutWrappingEncoder<ILoggingEvent> encoder = new LayoutWrappingEncoder<>();
        encoder.setContext(context);
        encoder.setLayout(layout);
        encoder.setCharset(StandardCharsets.UTF_8);
        encoder.start();

        ConsoleAppender<ILoggingEvent> console = new ConsoleAppender<>();
        console.setContext(context);
        console.setEncoder(encoder);
        console.start();
        return console;
    }
}
