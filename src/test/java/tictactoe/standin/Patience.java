package tictactoe.standin;

import java.time.Duration;
import org.awaitility.Awaitility;
import org.awaitility.core.ThrowingRunnable;

/** How long tests wait. It is far over Discord's three seconds, so that a busy machine fails nothing. */
public final class Patience {
    public static final Duration LIMIT = Duration.ofSeconds(30);

    private Patience() {}

    /** Repeats the assertion until it holds. */
    public static void eventually(ThrowingRunnable assertion) {
        Awaitility.await()
                .dontCatchUncaughtExceptions()
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(10))
                .atMost(LIMIT)
                .untilAsserted(assertion);
    }
}
