package tictactoe.discord.dispatch;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import net.dv8tion.jda.api.interactions.components.ComponentInteraction;
import net.dv8tion.jda.api.utils.messages.MessageEditData;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tictactoe.discord.reply.Callback;
import tictactoe.discord.reply.Calls;
import tictactoe.discord.reply.Replies;
import tictactoe.discord.view.MessageBody;
import tictactoe.discord.view.RefusalView;
import tictactoe.game.Refusal;
import tictactoe.game.Refusal.Because;
import tictactoe.game.Venue;
import tictactoe.runtime.Meters;
import tictactoe.service.Request;
import tictactoe.service.store.StoreException;
import tictactoe.text.Words;

/** One command or click, and its answer. */
// Nobody waits for an answer to land, and Calls logs any that fails.
@SuppressWarnings("FutureReturnValueIgnored")
public final class PendingInteraction {
    private static final Logger LOG = LoggerFactory.getLogger(PendingInteraction.class);

    private final IReplyCallback event;
    private final Callback callback;
    private final Themes themes;
    private final Calls calls;
    private final Meters meters;
    private final CompletableFuture<Boolean> landed = new CompletableFuture<>();
    private final long arrived = System.nanoTime();
    private volatile boolean answered;
    private @Nullable Request request;

    public PendingInteraction(IReplyCallback event, Replies replies) {
        this.event = event;
        this.callback = new Callback(event, replies.calls());
        this.themes = replies.themes();
        this.calls = replies.calls();
        this.meters = replies.meters();
        whenLanded(() -> meters.answered(age()));
    }

    /** The time since the bot heard of this. */
    public Duration age() {
        return Duration.ofNanos(System.nanoTime() - arrived);
    }

    /** Runs once Discord has taken or refused the first answer. */
    public void whenLanded(Runnable action) {
        landed.thenRun(action);
    }

    /** Made on first use, because it may read the database and the gateway's thread must not. */
    public Request request() {
        if (request == null) {
            request = Requests.of(event, () -> words().code());
        }
        return request;
    }

    /** The caller's language. */
    public Words words() {
        Guild guild = event.getGuild();
        return themes.forMember(
                event.getUser().getIdLong(),
                event.getUserLocale().getLocale(),
                guild == null ? Venue.NO_GUILD : guild.getIdLong());
    }

    /** The message whose button was clicked. */
    public long clickedMessage() {
        return ((ComponentInteraction) event).getMessageIdLong();
    }

    public void refuse(Refusal refusal) {
        meters.refused(refusal);
        // A bot that is too busy spares itself the look-up of the member's language.
        Words words =
                refusal == Because.BUSY ? themes.forClient(event.getUserLocale().getLocale()) : words();
        replyEphemeral(RefusalView.of(refusal, words));
    }

    /** Runs a handler, and sees that the caller hears something even if it breaks down. */
    public void handle(Consumer<PendingInteraction> handler) {
        Refusal failure = Because.FAULT;
        try {
            handler.accept(this);
        } catch (RuntimeException e) {
            failure = refusalFor(e);
        } finally {
            if (!answered) {
                refuse(failure);
            }
        }
    }

    /** Answers with a message that only the caller sees. */
    public void replyEphemeral(MessageBody body) {
        answer(callback.replyEphemeral(body.create(List.of())));
    }

    /** Answers by rewriting the clicked message, when that is not a match's. */
    public void rewrite(MessageBody body) {
        answer(callback.rewrite(body.edit()));
    }

    /** Like {@link #replyEphemeral}, for a card that may take longer than Discord waits. */
    public void replyEphemeralWhenReady(CompletableFuture<MessageBody> body) {
        whenReady(body, this::replyEphemeral, () -> callback.think(true));
    }

    public void postWhenReady(CompletableFuture<MessageBody> body) {
        whenReady(body, ready -> post(ready, List.of()), () -> callback.think(false));
    }

    public void rewriteWhenReady(CompletableFuture<MessageBody> body) {
        whenReady(body, this::rewrite, callback::deferEdit);
    }

    /** Adds a public message after the first answer. */
    public void followUp(MessageBody body, List<Long> pinged) {
        landed.thenCompose(ignored -> calls.send(hook().sendMessage(body.create(pinged))));
    }

    public CompletableFuture<Callback.Posted> post(MessageBody body, List<Long> pinged) {
        return answer(callback.post(body.create(pinged)));
    }

    public CompletableFuture<Boolean> update(MessageBody body, CompletableFuture<Boolean> turn) {
        MessageEditData edit = body.edit();
        return answer(turn.thenCompose(go -> callback.rewrite(edit)));
    }

    public String token() {
        return event.getToken();
    }

    private void whenReady(
            CompletableFuture<MessageBody> body,
            Consumer<MessageBody> atOnce,
            Supplier<CompletableFuture<Boolean>> defer) {
        if (body.isDone()) {
            // A failure is thrown here, and gets the same private answer as any other.
            atOnce.accept(body.join());
            return;
        }
        answer(defer.get());
        Words words = words();
        body.exceptionally(failure -> RefusalView.of(refusalFor(failure), words))
                .thenCombine(landed, (ready, ignored) -> hook().editOriginal(ready.edit()))
                .thenCompose(calls::send);
    }

    private Refusal refusalFor(Throwable failure) {
        Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
        if (cause instanceof StoreException) {
            return Because.STORAGE;
        }
        if (cause instanceof RejectedExecutionException) {
            return Because.BUSY;
        }
        LOG.error("Failed to handle interaction {}", event.getId(), cause);
        return Because.FAULT;
    }

    private <T> CompletableFuture<T> answer(CompletableFuture<T> sent) {
        answered = true;
        return sent.whenComplete((result, failure) -> landed.complete(true));
    }

    private InteractionHook hook() {
        return InteractionHook.from(event.getJDA(), token());
    }
}
