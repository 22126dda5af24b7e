package tictactoe.discord.reply;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.interactions.callbacks.IMessageEditCallback;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import net.dv8tion.jda.api.interactions.components.ComponentInteraction;
import net.dv8tion.jda.api.requests.RestAction;
import tictactoe.discord.view.Card;
import tictactoe.discord.view.Looks;
import tictactoe.discord.view.RefusalView;
import tictactoe.game.Refusal;
import tictactoe.game.Venue;
import tictactoe.service.Request;
import tictactoe.text.Words;

/** One command or click, and its one first answer. */
public final class Exchange {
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

    public boolean isAnswered() {
        return event.isAcknowledged();
    }

    /** The message whose button was clicked. */
    public long clickedMessage() {
        return ((ComponentInteraction) event).getMessageIdLong();
    }

    public void refuse(Refusal refusal) {
        tell(RefusalView.of(refusal, words()));
    }

    /** Answers with a message that only the caller sees. */
    public void tell(Card card) {
        var unused = answer(event.reply(card.create(List.of())).setEphemeral(true));
    }

    /** Answers by rewriting the clicked message, when that is not a table's. */
    public void rewrite(Card card) {
        var unused = update(card);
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
