package tictactoe.discord.reply;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.interactions.callbacks.IMessageEditCallback;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import net.dv8tion.jda.api.interactions.components.ComponentInteraction;
import net.dv8tion.jda.api.requests.RestAction;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tictactoe.discord.view.Card;
import tictactoe.discord.view.Looks;
import tictactoe.discord.view.RefusalView;
import tictactoe.game.Refusal;
import tictactoe.game.Venue;
import tictactoe.service.Request;
import tictactoe.service.StoreException;
import tictactoe.text.Words;

/** One command or click, and its one first answer. */
public final class Exchange {
    private static final Logger LOG = LoggerFactory.getLogger(Exchange.class);

    private final IReplyCallback event;
    private final Request request;
    private final Looks looks;
    private final Calls calls;
    private final Runnable whenAnswered;

    public Exchange(IReplyCallback event, Looks looks, Calls calls, Runnable whenAnswered) {
        this.event = event;
        this.request = new Request(event.getIdLong(), event.getUser().getIdLong(), venue(event));
        this.looks = looks;
        this.calls = calls;
        this.whenAnswered = whenAnswered;
    }

    public Request request() {
        return request;
    }

    /** The caller's language. */
    public Words words() {
        return looks.forClient(event.getUserLocale().getLocale());
    }

    /** The message whose button was clicked. */
    public long clickedMessage() {
        return ((ComponentInteraction) event).getMessageIdLong();
    }

    public void refuse(Refusal refusal) {
        tell(RefusalView.of(refusal, words()));
    }

    /** Tells the caller that their request broke down, unless they have had an answer. */
    public void fail(Throwable failure) {
        Refusal refusal = refusalFor(failure);
        if (!event.isAcknowledged()) {
            refuse(refusal);
        }
    }

    /** Answers with a message that only the caller sees. */
    public void tell(Card card) {
        var unused = answer(event.reply(card.create(List.of())).setEphemeral(true));
    }

    /** Answers by rewriting the clicked message, when that is not a table's. */
    public void rewrite(Card card) {
        var unused = update(card);
    }

    /** Like {@link #tell}, for a card that may take longer than Discord waits. */
    public void tellWhenReady(CompletableFuture<Card> card) {
        whenReady(card, this::tell, () -> event.deferReply(true));
    }

    public void postWhenReady(CompletableFuture<Card> card) {
        whenReady(
                card,
                ready -> {
                    var unused = post(ready, List.of());
                },
                event::deferReply);
    }

    public void rewriteWhenReady(CompletableFuture<Card> card) {
        whenReady(card, this::rewrite, ((IMessageEditCallback) event)::deferEdit);
    }

    /** Adds a public message after the first answer. */
    public void followUp(Card card, List<Long> pinged) {
        var unused = calls.send(event.getHook().sendMessage(card.create(pinged)));
    }

    CompletableFuture<InteractionHook> post(Card card, List<Long> pinged) {
        return answer(event.reply(card.create(pinged)));
    }

    CompletableFuture<InteractionHook> update(Card card) {
        return answer(((IMessageEditCallback) event).editMessage(card.edit()));
    }

    String token() {
        return event.getToken();
    }

    private void whenReady(
            CompletableFuture<Card> card, Consumer<Card> atOnce, Supplier<RestAction<InteractionHook>> defer) {
        if (card.isDone()) {
            // A failure is thrown here, and gets the same private answer as any other.
            atOnce.accept(card.join());
            return;
        }
        Words words = words();
        CompletableFuture<Card> outcome = card.exceptionally(failure -> RefusalView.of(refusalFor(failure), words));
        var unused = answer(defer.get())
                .thenCombine(outcome, (hook, ready) -> hook.editOriginal(ready.edit()))
                .thenCompose(calls::send);
    }

    private Refusal refusalFor(Throwable failure) {
        Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
        if (cause instanceof StoreException) {
            return Refusal.Because.STORAGE;
        }
        if (cause instanceof RejectedExecutionException) {
            return Refusal.Because.BUSY;
        }
        LOG.error("Failed to handle interaction {}", request.id(), cause);
        return Refusal.Because.FAULT;
    }

    private CompletableFuture<InteractionHook> answer(RestAction<InteractionHook> action) {
        return calls.send(action).whenComplete((hook, failure) -> whenAnswered.run());
    }

    private static Venue venue(IReplyCallback event) {
        Guild server = event.getGuild();
        if (server == null) {
            return new Venue(
                    event.getChannelIdLong(),
                    Venue.NO_SERVER,
                    event.getContext() == InteractionContextType.BOT_DM,
                    event.getUserLocale().getLocale());
        }
        return new Venue(
                event.getChannelIdLong(),
                server.getIdLong(),
                !server.isDetached(),
                server.getLocale().getLocale());
    }
}
