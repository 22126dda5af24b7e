package tictactoe.platform.discord;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** A pause that grows with the time that something has been failing. */
public record Backoff(Duration shortest, int share, Duration longest) {
    public static final Backoff AFTER_FAILURE = new Backoff(Duration.ofSeconds(1), 8, Duration.ofMinutes(1));
    /** Leaves a post of unknown fate several tries while its nonce lasts. */
    public static final Backoff IN_DOUBT = new Backoff(Duration.ofSeconds(1), 8, Duration.ofSeconds(10));
    /** Cloudflare bans an address for too many refusals. */
    public static final Backoff AFTER_REFUSAL = new Backoff(Duration.ofSeconds(5), 1, Duration.ofMinutes(15));

    public Duration pause(Duration failing, Duration atLeast) {
        return Collections.max(List.of(atLeast, shortest, Collections.min(List.of(longest, failing.dividedBy(share)))));
    }
}
