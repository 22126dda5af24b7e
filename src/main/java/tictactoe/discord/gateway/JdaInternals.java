package tictactoe.discord.gateway;

import com.neovisionaries.ws.client.WebSocket;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.entities.emoji.CustomEmoji;
import net.dv8tion.jda.api.entities.emoji.Emoji;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.exceptions.RateLimitedException;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.internal.JDAImpl;
import net.dv8tion.jda.internal.entities.emoji.CustomEmojiImpl;
import net.dv8tion.jda.internal.handle.GuildSetupNode;
import net.dv8tion.jda.internal.interactions.InteractionHookImpl;
import net.dv8tion.jda.internal.requests.RestActionImpl;
import org.jspecify.annotations.Nullable;

/** Every use of JDA beyond its public API. {@code JdaInternalsTest} fails if an upgrade changes what they do. */
public final class JdaInternals {
    private JdaInternals() {}

    /**
     * Makes one request on this thread, past JDA's queues, where it could wait behind others for any time. JDA's own
     * methods also want a cached channel, allow no second answer after a refused one, and parse all that they send.
     *
     * @param mayTry is asked before each attempt, since JDA repeats a request after some server errors
     * @param answered whether to read the response
     */
    static DataObject request(
            JDA jda, Route.CompiledRoute route, @Nullable DataObject body, BooleanSupplier mayTry, boolean answered)
            throws RateLimitedException {
        return new RestActionImpl<DataObject>(
                        jda, route, body, (response, request) -> answered ? response.getObject() : DataObject.empty())
                .setCheck(mayTry)
                .complete(false);
    }

    /** Otherwise JDA holds each event for ten seconds, waiting for an answer made its own way. */
    public static void release(IReplyCallback event) {
        ((InteractionHookImpl) event.getHook()).ready();
    }

    /** JDA's public way to find out that it keeps no payloads is an exception. */
    public static Optional<DataObject> payload(GenericEvent event) {
        return ((JDAImpl) event.getJDA()).isEventPassthrough()
                ? Optional.ofNullable(event.getRawData()).map(raw -> raw.getObject("d"))
                : Optional.empty();
    }

    /** A guild whose outage began during the login is in none of JDA's public lists. */
    static Stream<Long> guildsAwaited(JDA jda) {
        return ((JDAImpl) jda)
                .getGuildSetupController().getSetupNodes().stream().map(GuildSetupNode::getIdLong);
    }

    /** JDA sends no pings, and reports nothing of a gateway that has fallen silent. */
    static WebSocket socket(JDA jda) {
        return ((JDAImpl) jda).getClient().socket;
    }

    /** Discord's schema has an emoji's id as a string, where JDA would write a number. */
    public static Emoji withTextId(CustomEmoji custom) {
        return new CustomEmojiImpl(custom.getName(), custom.getIdLong(), custom.isAnimated()) {
            @Override
            public DataObject toData() {
                return super.toData().put("id", getId());
            }
        };
    }
}
