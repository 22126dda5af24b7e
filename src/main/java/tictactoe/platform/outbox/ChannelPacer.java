package tictactoe.platform.outbox;

import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.function.LongPredicate;
import tictactoe.platform.discord.Gate;
import tictactoe.platform.outbox.OutboxStore.Urgency;
import tictactoe.platform.runtime.Caches;
import tictactoe.platform.runtime.Clocks;

/**
 * Says when a request with the bot's own token may go: ten a second in all, well under Discord's 50, and in a channel
 * one post and one edit a second. One that may not stays due in the database, where it holds up nothing.
 */
final class ChannelPacer {
    private static final Duration APART = Duration.ofMillis(100);
    private static final Duration APART_IN_A_CHANNEL = Duration.ofSeconds(1);
    private static final int MOST_QUEUES = 10_000;

    /** Discord limits a channel's posts apart from its edits. */
    private record Queue(long channel, boolean posts) {}

    private final Gate gate;
    private final LongPredicate isUnavailable;
    private final Clocks clocks;
    private final Map<Queue, Instant> lastSent;
    private final Map<Queue, Instant> limitedUntil;
    private Instant spentUntil = Instant.EPOCH;

    /** {@code isUnavailable} knows the guilds that are in an outage. */
    ChannelPacer(Gate gate, LongPredicate isUnavailable, Clocks clocks) {
        this.gate = gate;
        this.isUnavailable = isUnavailable;
        this.clocks = clocks;
        this.lastSent = Caches.expiring(MOST_QUEUES, APART_IN_A_CHANNEL, clocks.machine());
        this.limitedUntil = Caches.expiring(MOST_QUEUES, Duration.ofDays(1), clocks.stored());
    }

    /** The less urgent may borrow less from the seconds to come, which leaves room for the rest. */
    synchronized boolean hasRoom(Urgency urgency) {
        Duration burst = Duration.ofMillis(
                switch (urgency) {
                    case LAPSING -> 1500;
                    case AWAITED -> 1000;
                    case UNAWAITED -> 500;
                });
        // A post that meets a failing Discord may be lost, so those that can wait are not staked.
        boolean risky = urgency == Urgency.UNAWAITED && gate.keepsFailing();
        return gate.isOpenToChannels()
                && !risky
                && !spentUntil.isAfter(clocks.machine().instant().plus(burst));
    }

    /** Whether this request may go now, which then counts. */
    synchronized boolean admit(Address to, Urgency urgency) {
        Instant now = clocks.machine().instant();
        Queue queue = queueOf(to);
        if (!hasRoom(urgency)
                || isUnavailable.test(to.venue().guild())
                || clocks.now().isBefore(limitedUntil.getOrDefault(queue, Instant.EPOCH))
                || lastSent.putIfAbsent(queue, now) != null) {
            return false;
        }
        spentUntil = (spentUntil.isAfter(now) ? spentUntil : now).plus(APART);
        return true;
    }

    /** A 429 binds the channel's other messages too. */
    void hold(Address to, Duration pause) {
        limitedUntil.put(queueOf(to), clocks.now().plus(pause));
    }

    private static Queue queueOf(Address to) {
        return new Queue(to.channel(), !to.isPosted());
    }
}
