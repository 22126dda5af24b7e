package tictactoe.discord.reply;

import java.util.concurrent.CompletableFuture;
import net.dv8tion.jda.api.entities.Message.MessageFlag;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import net.dv8tion.jda.api.utils.messages.MessageEditData;
import net.dv8tion.jda.internal.interactions.InteractionHookImpl;
import net.dv8tion.jda.internal.requests.RestActionImpl;

/**
 * An interaction's first answer, as a plain request. JDA's own reply methods allow no second try after Discord has
 * refused a message, and they download and parse every message that they send.
 */
public record Callback(IReplyCallback event, Calls calls) {
    private static final int NEW_MESSAGE = 4;
    private static final int THINKING = 5;
    private static final int SILENT = 6;
    private static final int REWRITE = 7;
    private static final int PRIVATE = MessageFlag.EPHEMERAL.getValue();

    /** {@code hidden} is true where Discord let only the caller see it. */
    public record Posted(long message, boolean hidden) {}

    public Callback {
        // Otherwise JDA holds each event for ten seconds, waiting for an answer made its own way.
        ((InteractionHookImpl) event.getHook()).ready();
    }

    public CompletableFuture<Posted> post(MessageCreateData message) {
        return calls.send(new RestActionImpl<Posted>(
                event.getJDA(),
                route().withQueryParams("with_response", "true"),
                body(NEW_MESSAGE, message.toData()),
                (response, request) -> {
                    DataObject posted =
                            response.getObject().getObject("resource").getObject("message");
                    return new Posted(posted.getLong("id"), (posted.getInt("flags", 0) & PRIVATE) != 0);
                }));
    }

    public CompletableFuture<Boolean> replyEphemeral(MessageCreateData message) {
        DataObject data = message.toData();
        return send(NEW_MESSAGE, data.put("flags", data.getInt("flags", 0) | PRIVATE));
    }

    public CompletableFuture<Boolean> rewrite(MessageEditData message) {
        return send(REWRITE, message.toData());
    }

    public CompletableFuture<Boolean> think(boolean inPrivate) {
        return send(THINKING, DataObject.empty().put("flags", inPrivate ? PRIVATE : 0));
    }

    public CompletableFuture<Boolean> deferEdit() {
        return send(SILENT, DataObject.empty());
    }

    private CompletableFuture<Boolean> send(int type, DataObject data) {
        return calls.send(
                new RestActionImpl<Boolean>(event.getJDA(), route(), body(type, data), (response, request) -> true));
    }

    private Route.CompiledRoute route() {
        return Route.Interactions.CALLBACK.compile(event.getId(), event.getToken());
    }

    private static DataObject body(int type, DataObject data) {
        DataObject body = DataObject.empty().put("type", type);
        return type == SILENT ? body : body.put("data", data);
    }
}
