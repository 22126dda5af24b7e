package tictactoe.discord.delivery;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import tictactoe.runtime.Caches;

/** Keeps requests with the bot's own token well under Discord's limits: 50 a second in all, and about one in a channel. */
final class ChannelPacer {
    private static final Duration APART = Duration.ofMillis(100);
    private static final Duration BURST = Duration.ofSeconds(1);
    private static final Duration APART_IN_A_CHANNEL = Duration.ofSeconds(1);

    private record Queue(long channel, boolean urgent) {}

    private final Clock clock;
    private final Map<Queue, Instant> lastInChannel;
    private Instant spentUntil = Instant.EPOCH;

    ChannelPacer(Clock clock) {
        this.clock = clock;
        this.lastInChannel = Caches.expiring(1000, APART_IN_A_CHANNEL, clock);
    }

    /**
     * Whether a request may go now. One that may not waits in the database, where it holds up nothing. In a channel,
     * urgent requests wait only for each other.
     */
    synchronized boolean admit(long channel, boolean urgent) {
        Instant now = clock.instant();
        if (spentUntil.isAfter(now.plus(BURST)) || lastInChannel.putIfAbsent(new Queue(channel, urgent), now) != null) {
            return false;
        }
        spentUntil = (spentUntil.isAfter(now) ? spentUntil : now).plus(APART);
        return true;
    }
}
