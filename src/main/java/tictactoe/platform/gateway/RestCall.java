package tictactoe.platform.gateway;

import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import net.dv8tion.jda.api.entities.Message.MessageFlag;
import net.dv8tion.jda.api.requests.Route.Channels;
import net.dv8tion.jda.api.requests.Route.CompiledRoute;
import net.dv8tion.jda.api.requests.Route.Interactions;
import net.dv8tion.jda.api.requests.Route.Messages;
import net.dv8tion.jda.api.requests.Route.Misc;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.jspecify.annotations.Nullable;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.Route;

/**
 * A route and a body as Discord's API has them.
 *
 * @param message finds the message in the response, where that is needed
 */
record RestCall(CompiledRoute path, @Nullable DataObject json, Optional<UnaryOperator<DataObject>> message) {
    static final int EPHEMERAL = MessageFlag.EPHEMERAL.getValue();

    static RestCall of(Route route, MessageBody body, String application) {
        Optional<UnaryOperator<DataObject>> whole = Optional.of(UnaryOperator.identity());
        if (route instanceof Route.Callback callback) {
            return callback(callback, body);
        }
        if (route instanceof Route.TokenEdit edit) {
            return new RestCall(
                    Interactions.EDIT_FOLLOWUP.compile(application, edit.token(), "@original"), body.edit(), whole);
        }
        if (route instanceof Route.FollowUp followUp) {
            return unread(
                    Interactions.CREATE_FOLLOWUP.compile(application, followUp.token()),
                    followUp.ephemeral() ? body.createEphemeral() : body.create());
        }
        if (route instanceof Route.ChannelEdit edit) {
            return unread(
                    Messages.EDIT_MESSAGE.compile(Long.toString(edit.channel()), Long.toString(edit.message())),
                    body.edit());
        }
        if (route instanceof Route.ChannelDelete delete) {
            return unread(
                    Messages.DELETE_MESSAGE.compile(Long.toString(delete.channel()), Long.toString(delete.message())),
                    null);
        }
        if (route instanceof Route.ChannelLookup lookup) {
            return new RestCall(Channels.GET_CHANNEL.compile(Long.toString(lookup.channel())), null, whole);
        }
        if (route instanceof Route.Probe) {
            return unread(Misc.GATEWAY.compile(), null);
        }
        Route.ChannelPost post = (Route.ChannelPost) route;
        return new RestCall(
                Messages.SEND_MESSAGE.compile(Long.toString(post.channel())),
                body.create().put("nonce", Long.toString(post.nonce())).put("enforce_nonce", true),
                whole);
    }

    private static RestCall callback(Route.Callback callback, MessageBody body) {
        CompiledRoute path = Interactions.CALLBACK.compile(
                Long.toString(callback.interaction().id()),
                callback.interaction().token());
        DataObject json = DataObject.empty();
        return switch (callback.answer()) {
            case REPLY -> reply(path, body.create());
            case EPHEMERAL_REPLY -> reply(path, body.createEphemeral());
            case DEFER_REPLY -> unread(path, json.put("type", 5).put("data", Map.of("flags", 0)));
            case DEFER_EPHEMERAL_REPLY -> unread(path, json.put("type", 5).put("data", Map.of("flags", EPHEMERAL)));
            case DEFER_EDIT -> unread(path, json.put("type", 6));
            case EDIT -> unread(path, json.put("type", 7).put("data", body.edit()));
        };
    }

    private static RestCall reply(CompiledRoute path, DataObject message) {
        return new RestCall(
                path.withQueryParams("with_response", "true"),
                DataObject.empty().put("type", 4).put("data", message),
                Optional.of(response -> response.getObject("resource").getObject("message")));
    }

    private static RestCall unread(CompiledRoute path, @Nullable DataObject json) {
        return new RestCall(path, json, Optional.empty());
    }
}
