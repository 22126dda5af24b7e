package tictactoe.platform.discord;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tictactoe.platform.clock.Answers;
import tictactoe.platform.runtime.Clocks;

/** Every request passes here, so that a limit which one of them meets holds back all those that it binds. */
public final class Gate implements Transport {
    private static final Logger LOG = LoggerFactory.getLogger(Gate.class);
    private static final int UNHEALTHY = 3;
    private static final Duration FAILURES_COUNT = Duration.ofMinutes(1);
    private static final Duration BETWEEN_PROBES = Duration.ofSeconds(15);

    private final Transport transport;
    private final Clocks clocks;
    private final Clock machine;
    private final Answers answers;
    private volatile Instant nextProbe = Instant.EPOCH;
    private volatile Instant lastFailedAnswer = Instant.EPOCH;
    private volatile Instant limitedUntil = Instant.EPOCH;
    private volatile Instant bannedUntil = Instant.EPOCH;
    private volatile Instant lastFailure = Instant.EPOCH;
    private final AtomicInteger failuresInARow = new AtomicInteger();

    public Gate(Transport transport, Clocks clocks, Answers answers) {
        this.transport = transport;
        this.clocks = clocks;
        this.machine = clocks.machine();
        this.answers = answers;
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
                note(route, now, outcome);
                then.accept(outcome);
            });
        }
    }

    /** Makes a request of its own, if only one can tell the date, or whether Discord answers again. */
    public void probeIfInDoubt() {
        if ((clocks.wantsDate() || answers.isUnreachable())
                && !machine.instant().isBefore(nextProbe)) {
            nextProbe = machine.instant().plus(BETWEEN_PROBES);
            send(new Route.Probe(), MessageBody.NONE, outcome -> {});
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

    /** A request that left before an answer failed says nothing of the time since. */
    private void note(Route route, Instant sent, Outcome outcome) {
        if (outcome instanceof Landed && !sent.isBefore(lastFailedAnswer)) {
            answers.setUnreachable(false);
        } else if (outcome == Failure.UNKNOWN && route instanceof Route.Callback) {
            setUnreachable(machine.instant().plus(BETWEEN_PROBES));
        }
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

    private void setUnreachable(Instant probeAt) {
        lastFailedAnswer = machine.instant();
        nextProbe = probeAt;
        answers.setUnreachable(true);
    }

    private synchronized void close(TryAfter limit) {
        Instant end = machine.instant().plus(limit.pause());
        if (limit.scope() == Scope.BAN && end.isAfter(bannedUntil)) {
            LOG.warn(
                    "Cloudflare has banned this address for {} s. Nothing is sent, and clocks stand still",
                    limit.pause().toSeconds());
            bannedUntil = end;
            answers.muteUntil(end);
            // Members will have seen clicks fail, and nothing says that Discord works when the ban ends.
            setUnreachable(end);
        } else if (limit.scope() == Scope.GLOBAL && end.isAfter(limitedUntil)) {
            limitedUntil = end;
        }
    }
}
