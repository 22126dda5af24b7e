package tictactoe.platform.discord;

import java.time.Duration;
import java.util.function.Consumer;

/** Sends one request by one route, and says what came of it. What to do next is the caller's business. */
public interface Transport {
    sealed interface Outcome {}

    /** A callback gives {@code message} only for a reply. Discord may have made even a public one ephemeral. */
    record Landed(long message, boolean ephemeral) implements Outcome {}

    /** The request took no effect, and those of its scope must wait. */
    record TryAfter(Duration pause, Scope scope) implements Outcome {
        public TryAfter(Duration pause) {
            this(pause, Scope.ROUTE);
        }
    }

    enum Scope {
        ROUTE,
        /** Every request with the bot's own token. Those with an interaction's are exempt. */
        GLOBAL,
        /** Every request, since Cloudflare has banned the host's address. */
        BAN
    }

    enum Failure implements Outcome {
        ROUTE_CLOSED,
        /** Deleted, or in an archived thread. */
        MESSAGE_GONE,
        /** Its buttons are dead, too. */
        THREAD_LOCKED,
        CHANNEL_GONE,
        CONTENT_REFUSED,
        /** It may have landed, or may do so yet. */
        UNKNOWN
    }

    /** Never blocks. {@code then} runs exactly once, on any thread. */
    void send(Route route, MessageBody body, Consumer<Outcome> then);
}
