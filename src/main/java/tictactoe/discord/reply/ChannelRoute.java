package tictactoe.discord.reply;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.internal.requests.RestActionImpl;
import org.jspecify.annotations.Nullable;
import tictactoe.discord.view.MessageBody;

/**
 * Writes with the bot's own token, for when no interaction's is left. These requests count towards Discord's limit of
 * 50 a second, so they wait in line.
 */
public final class ChannelRoute {
    public static final int PER_SECOND = 10;
    private static final int MAX_WAITING = 5000;

    private final Calls calls;
    private final Deque<CompletableFuture<@Nullable Void>> waiting = new ArrayDeque<>();

    public ChannelRoute(Calls calls) {
        this.calls = calls;
    }

    /** Lets one request go. To be called {@link #PER_SECOND} times a second. */
    public void tick() {
        CompletableFuture<@Nullable Void> next;
        synchronized (waiting) {
            next = waiting.pollFirst();
        }
        if (next != null) {
            next.complete(null);
        }
    }

    /** Completes when a request may go, or fails if the line is too long. */
    CompletableFuture<@Nullable Void> turn(boolean urgent) {
        CompletableFuture<@Nullable Void> turn = new CompletableFuture<>();
        CompletableFuture<@Nullable Void> dropped;
        synchronized (waiting) {
            if (urgent) {
                waiting.addFirst(turn);
            } else {
                waiting.addLast(turn);
            }
            dropped = waiting.size() > MAX_WAITING ? waiting.pollLast() : null;
        }
        if (dropped != null) {
            dropped.completeExceptionally(new RejectedExecutionException("too many edits are waiting"));
        }
        return turn;
    }

    CompletableFuture<Long> edit(JDA jda, long channel, long message, MessageBody body) {
        Route.CompiledRoute route = Route.Messages.EDIT_MESSAGE.compile(Long.toString(channel), Long.toString(message));
        return send(jda, route, body.edit().toData());
    }

    CompletableFuture<Long> post(JDA jda, long channel, MessageBody body, List<Long> pinged) {
        return send(
                jda,
                Route.Messages.SEND_MESSAGE.compile(Long.toString(channel)),
                body.create(pinged).toData());
    }

    /** JDA's own methods want a cached channel, which a quiet thread or a DM is not, and more rights than Discord. */
    private CompletableFuture<Long> send(JDA jda, Route.CompiledRoute route, DataObject body) {
        return calls.send(new RestActionImpl<Long>(
                jda, route, body, (response, request) -> response.getObject().getLong("id")));
    }
}
