package tictactoe.app;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tictactoe.platform.runtime.Threads;

/** Repeats a step of the start that Discord fails. A rate limit is always waited out, and a rejected token never. */
final class StartRetry {
    private static final Logger LOG = LoggerFactory.getLogger(StartRetry.class);
    private static final Duration BAD_MINUTE = Duration.ofSeconds(75);
    private static final Duration SHORTEST = Duration.ofSeconds(1);
    private static final Duration LONGEST = Duration.ofMinutes(5);

    private StartRetry() {}

    /** For what the bot can do nothing without. An address that does not answer at all is the host's to hear of at once. */
    static <T> T forAMinute(Supplier<T> step) {
        return repeat(
                step,
                Threads::pause,
                (failure, waited) -> failure instanceof ConnectionException.Answered answered
                        && (answered.status == 429 || (answered.status >= 500 && waited.compareTo(BAD_MINUTE) < 0)));
    }

    static <T> T untilItWorks(Supplier<T> step, Consumer<Duration> pause) {
        return repeat(step, pause, (failure, waited) -> !failure.isMisconfigured());
    }

    private static <T> T repeat(
            Supplier<T> step, Consumer<Duration> pause, BiPredicate<ConnectionException, Duration> goOn) {
        Duration waited = Duration.ZERO;
        while (true) {
            try {
                return step.get();
            } catch (ConnectionException failure) {
                if (!goOn.test(failure, waited) || Thread.currentThread().isInterrupted()) {
                    throw failure;
                }
                Duration told =
                        failure instanceof ConnectionException.Answered answered ? answered.retryAfter : Duration.ZERO;
                Duration next = Collections.max(
                        List.of(told, SHORTEST, Collections.min(List.of(LONGEST, waited.dividedBy(4)))));
                LOG.warn(
                        "{}; trying again in {} s",
                        failure.getMessage(),
                        next.plusMillis(999).toSeconds());
                pause.accept(next);
                waited = waited.plus(next);
            }
        }
    }
}
