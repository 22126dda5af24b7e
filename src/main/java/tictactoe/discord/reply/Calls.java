package tictactoe.discord.reply;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.requests.ErrorResponse;
import net.dv8tion.jda.api.requests.RestAction;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tictactoe.runtime.Meters;

/** Sends requests to Discord. Each has a time limit, so none is retried without end, and each failure is logged. */
public final class Calls {
    private static final Logger LOG = LoggerFactory.getLogger(Calls.class);
    private static final int LIMIT_SECONDS = 10;

    /** Well above what answers alone can reach. */
    private static final int CONGESTED = 400;

    private final AtomicInteger inFlight = new AtomicInteger();
    private final Meters meters;

    Calls(Meters meters) {
        this.meters = meters;
    }

    /** Discord's reason for a failure; {@code SERVER_ERROR} where it gave none. */
    static ErrorResponse errorOf(Throwable failure) {
        Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
        return cause instanceof ErrorResponseException refused
                ? refused.getErrorResponse()
                : ErrorResponse.SERVER_ERROR;
    }

    /** Whether Discord objected to what the message said, so that no other route would take it either. */
    static boolean isContentRefused(Throwable failure) {
        ErrorResponse error = errorOf(failure);
        return error == ErrorResponse.INVALID_FORM_BODY || error == ErrorResponse.MESSAGE_BLOCKED_BY_AUTOMOD;
    }

    /** Whether Discord is so slow that work which nobody waits for should hold off: each request takes a thread. */
    public boolean isCongested() {
        return inFlight.get() >= CONGESTED;
    }

    public <T> CompletableFuture<T> send(RestAction<T> action) {
        CompletableFuture<T> sent = new CompletableFuture<>();
        inFlight.incrementAndGet();
        try {
            action.timeout(LIMIT_SECONDS, TimeUnit.SECONDS).queue(sent::complete, failure -> fail(sent, failure));
        } catch (RuntimeException stopping) {
            fail(sent, stopping);
        }
        return sent.whenComplete((result, failure) -> inFlight.decrementAndGet());
    }

    private void fail(CompletableFuture<?> sent, Throwable failure) {
        ErrorResponse error = errorOf(failure);
        // The details say what was wrong with a message, but for other failures they are a paragraph of advice.
        String reason = error == ErrorResponse.INVALID_FORM_BODY || error == ErrorResponse.SERVER_ERROR
                ? failure.toString()
                : error.getCode() + " " + error.getMeaning();
        meters.discordError(error.getCode());
        LOG.warn("A request to Discord failed: {}", reason);
        // JDA reports a timeout while it walks its queues, which must not be added to from the same thread.
        ForkJoinPool.commonPool().execute(() -> sent.completeExceptionally(failure));
    }
}
