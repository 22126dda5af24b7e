package tictactoe.platform.discord;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Every request passes here, so that a limit which one of them meets holds back all those that it binds. */
public final class Gate implements Transport {
    private static final Logger LOG = LoggerFactory.getLogger(Gate.class);
    private static final int UNHEALTHY = 3;
    private static final Duration FAILURES_COUNT = Duration.ofMinutes(1);

    private final Transport transport;
    private final Clock machine;
    private final Consumer<Instant> onBan;
    private volatile Instant limitedUntil = Instant.EPOCH;
    private volatile Instant bannedUntil = Instant.EPOCH;
    private volatile Instant lastFailure = Instant.EPOCH;
    private final AtomicInteger failuresInARow = new AtomicInteger();

    /** {@code onBan} hears when a ban will end. */
    public Gate(Transport transport, Clock machine, Consumer<Instant> onBan) {
        this.transport = transport;
        this.machine = machine;
        this.onBan = onBan;
    }

    @Override
    public void send(Route route, MessageBody body, Consumer<Outcome> then) {
        Instant now = machine.instant();
        if (now.isBefore(bannedUntil)) {
            then.accept(new TryAfter(Duration.between(now, bannedUntil), Scope.BAN));
        } else if (route.isByChannel() && now.isBefore(limitedUntil)) {
            then.accept(new TryAfter(Duration.between(now, limitedUntil), Scope.GLOBAL));
        } else {
            transport.send(route, body, outcome -> {
                note(outcome);
                then.accept(outcome);
            });
        }
    }

    public boolean isBanned() {
        return machine.instant().isBefore(bannedUntil);
    }

    /** What is wrong with the way to Discord, for a health check. */
    public Optional<String> problem() {
        if (isBanned()) {
            return Optional.of("Cloudflare has banned this address for a while");
        }
        if (!isOpenToChannels()) {
            return Optional.of("Discord's global rate limit is in force");
        }
        return keepsFailing() ? Optional.of("requests to Discord keep failing") : Optional.empty();
    }

    public boolean isOpenToChannels() {
        return !isBanned() && !machine.instant().isBefore(limitedUntil);
    }

    /** Whether the last few requests all went unanswered or met a server error, the latest within a minute. */
    public boolean keepsFailing() {
        return failuresInARow.get() >= UNHEALTHY && machine.instant().isBefore(lastFailure.plus(FAILURES_COUNT));
    }

    private void note(Outcome outcome) {
        if (outcome == Failure.UNKNOWN) {
            lastFailure = machine.instant();
            failuresInARow.incrementAndGet();
        } else {
            failuresInARow.set(0);
        }
        if (outcome instanceof TryAfter limit && limit.scope() != Scope.ROUTE) {
            close(limit);
        }
    }

    private synchronized void close(TryAfter limit) {
        Instant end = machine.instant().plus(limit.pause());
        if (limit.scope() == Scope.BAN && end.isAfter(bannedUntil)) {
            LOG.warn(
                    "Cloudflare has banned this address for {} s. Nothing is sent, and clocks stand still",
                    limit.pause().toSeconds());
            bannedUntil = end;
            onBan.accept(end);
        } else if (limit.scope() == Scope.GLOBAL && end.isAfter(limitedUntil)) {
            limitedUntil = end;
        }
    }
}
