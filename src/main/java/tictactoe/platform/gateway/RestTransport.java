package tictactoe.platform.gateway;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.requests.ErrorResponse;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.Route;
import tictactoe.platform.discord.Transport;
import tictactoe.platform.runtime.Clocks;
import tictactoe.platform.runtime.Meters;
import tictactoe.platform.runtime.Threads;

/** Sends requests to Discord, each on a thread of its own, and reads its errors. */
final class RestTransport implements Transport, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(RestTransport.class);

    /** An attempt to answer an interaction that starts later than this would be too late. */
    private static final Duration ANSWER_TIME = Duration.ofMillis(2500);

    /** Callbacks are bounded where interactions come in. */
    private static final int OTHERS_IN_FLIGHT = 256;

    private static final TryAfter NO_ROOM = new TryAfter(Duration.ofSeconds(1));

    private final ExecutorService threads = Executors.newCachedThreadPool(Threads.named("rest"));
    private final Semaphore others = new Semaphore(OTHERS_IN_FLIGHT);

    private final Supplier<JDA> jda;
    private final Meters meters;
    private final Clocks clocks;
    private final Runnable beforeSending;

    /** Any shard will do. */
    RestTransport(Supplier<JDA> jda, Meters meters, Clocks clocks, Runnable beforeSending) {
        this.jda = jda;
        this.clocks = clocks;
        this.beforeSending = beforeSending;
        this.meters = meters;
    }

    @Override
    public void send(Route route, MessageBody body, Consumer<Outcome> then) {
        if (route instanceof Route.Callback callback) {
            execute(() -> answer(callback, body), then, () -> {});
        } else if (others.tryAcquire()) {
            execute(() -> request(route, body, attempts -> attempts == 1), then, others::release);
        } else {
            then.accept(NO_ROOM);
        }
    }

    @Override
    public void close() {
        Threads.drain(List.of(threads), Duration.ofSeconds(1));
    }

    private void execute(Supplier<Outcome> request, Consumer<Outcome> then, Runnable finished) {
        Consumer<Outcome> finish = then.andThen(outcome -> finished.run());
        try {
            threads.execute(() -> finish.accept(request.get()));
        } catch (RejectedExecutionException stopping) {
            finish.accept(NO_ROOM);
        }
    }

    /** No other route can answer an interaction, so this one alone is tried again, while there is time. */
    private Outcome answer(Route.Callback callback, MessageBody body) {
        long end = System.nanoTime() + ANSWER_TIME.toNanos();
        Outcome outcome = request(callback, body, attempts -> System.nanoTime() - end < 0);
        if (outcome instanceof TryAfter later
                && later.scope() == Scope.ROUTE
                && System.nanoTime() + later.pause().toNanos() - end < 0) {
            Threads.pause(later.pause());
            return request(callback, body, attempts -> attempts == 1);
        }
        return outcome;
    }

    private Outcome request(Route route, MessageBody body, IntPredicate mayTry) {
        AtomicInteger attempts = new AtomicInteger();
        Outcome failure;
        try {
            beforeSending.run();
            long sent = System.nanoTime();
            RestCall call = RestCall.of(route, body, jda.get().getSelfUser().getApplicationId());
            DataObject response = JdaInternals.request(
                    jda.get(),
                    call.path(),
                    call.json(),
                    () -> mayTry.test(attempts.incrementAndGet()),
                    call.message().isPresent(),
                    date -> clocks.sawDate(date, Duration.ofNanos(System.nanoTime() - sent)));
            if (response.optObject("thread_metadata")
                    .filter(thread -> thread.getBoolean("locked"))
                    .isPresent()) {
                return Failure.THREAD_LOCKED;
            }
            DataObject message =
                    call.message().map(find -> find.apply(response)).orElse(response);
            return new Landed(message.getLong("id", 0), (message.getInt("flags", 0) & RestCall.EPHEMERAL) != 0);
        } catch (RateLimit limit) {
            report(0, String.valueOf(limit.getMessage()));

            failure = limit.outcome();
        } catch (ErrorResponseException refused) {
            ErrorResponse error = refused.getErrorResponse();
            failure = error == ErrorResponse.ILLEGAL_OPERATION_ARCHIVED_THREAD && isLocked(route)
                    ? Failure.THREAD_LOCKED
                    : meaning(refused);
            // The details say what was wrong with a message, but for other failures they are a paragraph of advice.
            boolean detailed = error == ErrorResponse.INVALID_FORM_BODY || error == ErrorResponse.SERVER_ERROR;
            report(error.getCode(), detailed ? refused.toString() : error.getCode() + " " + error.getMeaning());
        } catch (RuntimeException | Error e) {
            // An interaction that got no outcome would hold up every clock.
            failure = Failure.UNKNOWN;
            // JDA's message may name the route, and with it a token.
            report(
                    0,
                    e instanceof CancellationException
                            ? "a server error"
                            : e.getClass().getName());
        }
        // Whatever was said to a repeat, the attempt before it may have landed.
        return attempts.get() > 1 ? Failure.UNKNOWN : failure;
    }

    /** Of a thread that is both, Discord may say only that it is archived. */
    private boolean isLocked(Route route) {
        return route instanceof Route.ChannelEdit edit
                && request(new Route.ChannelLookup(edit.channel()), MessageBody.NONE, attempts -> attempts == 1)
                        == Failure.THREAD_LOCKED;
    }

    private static Outcome meaning(ErrorResponseException refused) {
        return switch (refused.getErrorResponse()) {
            case UNKNOWN_MESSAGE, ILLEGAL_OPERATION_ARCHIVED_THREAD -> Failure.MESSAGE_GONE;
            case THREAD_LOCKED -> Failure.THREAD_LOCKED;
            case UNKNOWN_CHANNEL -> Failure.CHANNEL_GONE;
            case INVALID_FORM_BODY, MESSAGE_BLOCKED_BY_AUTOMOD -> Failure.CONTENT_REFUSED;
            case MAX_OLD_MESSAGE_EDITS -> new TryAfter(Duration.ofMinutes(1));
            case INTERACTION_ALREADY_ACKNOWLEDGED -> Failure.UNKNOWN;
            default -> refused.getResponse().code / 100 == 4 ? Failure.ROUTE_CLOSED : Failure.UNKNOWN;
        };
    }

    private void report(int code, String reason) {
        meters.discordError(code);
        LOG.warn("A request to Discord failed: {}", reason);
    }
}
