package tictactoe.platform.gateway;

import com.neovisionaries.ws.client.WebSocket;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.entities.emoji.CustomEmoji;
import net.dv8tion.jda.api.entities.emoji.Emoji;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.events.RawGatewayEvent;
import net.dv8tion.jda.api.exceptions.RateLimitedException;
import net.dv8tion.jda.api.interactions.Interaction;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import net.dv8tion.jda.api.requests.Request;
import net.dv8tion.jda.api.requests.Response;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.internal.JDAImpl;
import net.dv8tion.jda.internal.entities.emoji.CustomEmojiImpl;
import net.dv8tion.jda.internal.handle.GuildSetupNode;
import net.dv8tion.jda.internal.handle.SocketHandler;
import net.dv8tion.jda.internal.interactions.InteractionHookImpl;
import net.dv8tion.jda.internal.requests.RestActionImpl;
import org.jspecify.annotations.Nullable;
import tictactoe.platform.discord.Courier;
import tictactoe.platform.runtime.Caches;
import tictactoe.platform.runtime.Clocks;

/** Every use of JDA beyond its public API. {@code JdaInternalsTest} fails if an upgrade changes what they do. */
final class JdaInternals {
    private static final String INTERACTION = "INTERACTION_CREATE";

    private JdaInternals() {}

    /**
     * Makes one request on this thread, past JDA's queues, where it could wait behind others for any time. JDA's own
     * methods also want a cached channel, allow no second answer after a refused one, and parse all that they send.
     *
     * @param mayTry is asked before each attempt, since JDA repeats a request after some server errors
     * @param answered whether to read the response
     * @param dated hears the date of a success. That of a failure may be a proxy's.
     * @throws RateLimit on a 429
     */
    static DataObject request(
            JDA jda,
            Route.CompiledRoute route,
            @Nullable DataObject body,
            BooleanSupplier mayTry,
            boolean answered,
            Consumer<Optional<Instant>> dated) {
        RestActionImpl<DataObject> action =
                new RestActionImpl<>(jda, route, body, (response, request) -> {
                    dated.accept(Optional.ofNullable(response.getRawResponse())
                            .map(raw -> raw.headers().getDate("Date"))
                            .map(Date::toInstant));
                    return answered ? response.getObject() : DataObject.empty();
                }) {
                    @Override
                    public void handleResponse(Response response, Request<DataObject> request) {
                        if (response.isRateLimit()) {
                            request.onFailure(RateLimit.of(response));
                        } else {
                            super.handleResponse(response, request);
                        }
                    }
                };
        try {
            return action.setCheck(mayTry).complete(false);
        } catch (RateLimitedException replacedAbove) {
            throw new IllegalStateException(replacedAbove);
        }
    }

    /**
     * Has the game see what a connection was not built to pass on: interactions' payloads, and events of threads that
     * JDA has not cached. The host's listeners hear no more than before. A later call takes the place of this one.
     */
    static void tap(JDA jda, Consumer<RawGatewayEvent> threadEvents) {
        JDAImpl impl = (JDAImpl) jda;
        Map<String, SocketHandler> handlers = impl.getClient().getHandlers();
        handlers.compute(
                INTERACTION,
                (type, handler) -> handler instanceof InteractionTap ? handler : new InteractionTap(impl, handler));
        if (!impl.isRawEvents()) {
            for (String type : List.of("THREAD_UPDATE", "THREAD_DELETE")) {
                SocketHandler handler = Objects.requireNonNull(handlers.get(type));
                handlers.put(
                        type,
                        new RawTap(impl, handler instanceof RawTap earlier ? earlier.usual : handler, threadEvents));
            }
        }
    }

    /** Otherwise JDA holds each event for ten seconds, waiting for an answer made its own way. */
    static void release(IReplyCallback event) {
        ((InteractionHookImpl) event.getHook()).ready();
    }

    /** There is none for an interaction that came before the {@link #tap}, unless JDA was built to pass it on. */
    static <E extends GenericEvent & Interaction> Optional<DataObject> payload(E event) {
        JDAImpl jda = (JDAImpl) event.getJDA();
        if (jda.isEventPassthrough()) {
            return Optional.ofNullable(event.getRawData()).map(raw -> raw.getObject("d"));
        }
        return jda.getClient().getHandlers().get(INTERACTION) instanceof InteractionTap tap
                ? Optional.ofNullable(tap.payloads.remove(event.getIdLong()))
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
    static Emoji withTextId(CustomEmoji custom) {
        return new CustomEmojiImpl(custom.getName(), custom.getIdLong(), custom.isAnimated()) {
            @Override
            public DataObject toData() {
                return super.toData().put("id", getId());
            }
        };
    }

    private static final class RawTap extends SocketHandler {
        private final SocketHandler usual;
        private final Consumer<RawGatewayEvent> listener;

        RawTap(JDAImpl jda, SocketHandler usual, Consumer<RawGatewayEvent> listener) {
            super(jda);
            this.usual = usual;
            this.listener = listener;
        }

        @Override
        protected @Nullable Long handleInternally(DataObject content) {
            usual.handle(responseNumber, allContent);
            listener.accept(new RawGatewayEvent(api, responseNumber, allContent));
            return null;
        }
    }

    private static final class InteractionTap extends SocketHandler {
        private final SocketHandler usual;
        /** A host's event pool may pass an event on later, from another thread. */
        private final Map<Long, DataObject> payloads = Caches.expiring(2048, Courier.ANSWER_LIFE, Clocks.monotonic());

        InteractionTap(JDAImpl jda, SocketHandler usual) {
            super(jda);
            this.usual = usual;
        }

        @Override
        protected @Nullable Long handleInternally(DataObject interaction) {
            interaction
                    .optObject("data")
                    .flatMap(data -> data.optObject("resolved"))
                    .flatMap(resolved -> resolved.optObject("channels"))
                    .ifPresent(channels -> channels.keys().forEach(id -> fillIn(channels.getObject(id))));
            if (!api.isEventPassthrough()) {
                payloads.put(interaction.getLong("id"), interaction);
            }
            usual.handle(responseNumber, allContent);
            return null;
        }

        /**
         * A thread that a command names comes without three fields that JDA needs of one that it has not cached. It
         * would then fire no event, and the command would go unanswered.
         */
        private static void fillIn(DataObject channel) {
            if (channel.hasKey("thread_metadata")) {
                Stream.of("owner_id", "member_count", "message_count")
                        .filter(channel::isNull)
                        .forEach(field -> channel.put(field, 0));
            }
        }
    }
}
