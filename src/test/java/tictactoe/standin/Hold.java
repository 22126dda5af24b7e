package tictactoe.standin;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Keeps one request from reaching Discord until it is released, as a slow network would. */
public final class Hold {
    private final CompletableFuture<Void> arrived = new CompletableFuture<>();
    private final CompletableFuture<Void> released = new CompletableFuture<>();

    Hold() {}

    /** Waits until the bot has made the request. */
    public void awaitArrival() {
        await(arrived);
    }

    public void release() {
        released.complete(null);
    }

    void detain() {
        arrived.complete(null);
        await(released);
    }

    private static void await(CompletableFuture<Void> event) {
        event.orTimeout(Patience.LIMIT.toSeconds(), TimeUnit.SECONDS).join();
    }
}
