package tictactoe.simulation;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import tictactoe.common.Venue;
import tictactoe.platform.discord.Input;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.Route;
import tictactoe.platform.discord.Transport.Failure;
import tictactoe.platform.discord.Transport.Landed;
import tictactoe.platform.discord.Transport.Outcome;

/** Discord's messages and interactions, and what a request that gets through does to them. */
final class SimulatedDiscord {
    private static final long NONCE_MILLIS = 150_000;
    private static final long EPOCH_MILLIS =
            Instant.parse("2015-01-01T00:00:00Z").toEpochMilli();
    private static final String BUSY = Invariants.ENGLISH.say("refusal.busy");

    final NavigableMap<Long, Message> messages = new TreeMap<>();
    final NavigableMap<Long, Interaction> interactions = new TreeMap<>();
    private final Map<Long, Message> byNonce = new HashMap<>();
    private final Timeline time;
    private final BiConsumer<Message, MessageBody> onShow;
    private long lastId;

    SimulatedDiscord(Timeline time, BiConsumer<Message, MessageBody> onShow) {
        this.time = time;
        this.onShow = onShow;
    }

    Interaction interact(long member, Venue venue, Input input) {
        Interaction interaction = new Interaction(nextId(), member, venue, input, time.millis());
        if (input instanceof Input.Click click) {
            interaction.original = messages.get(click.message());
        }
        interactions.put(interaction.id, interaction);
        return interaction;
    }

    /** Stands for a panel or an offer that a member opened earlier. */
    Message privateMessageIn(long channel) {
        Message message = create(channel, true, null);
        show(message, MessageBody.of("Only you can see this"));
        return message;
    }

    List<Message> publicSaying(String words) {
        return messages.values().stream()
                .filter(message -> !message.ephemeral && message.text().contains(words))
                .toList();
    }

    /** Works out where a request is going. */
    void address(Exchange request) {
        if (request.route instanceof Route.ChannelPost post) {
            request.channel = post.channel();
        } else if (request.route instanceof Route.ChannelEdit edit) {
            request.channel = edit.channel();
            request.target = messages.get(edit.message());
        } else if (request.route instanceof Route.ChannelDelete delete) {
            request.channel = delete.channel();
            request.target = messages.get(delete.message());
        } else if (!(request.route instanceof Route.Probe)) {
            request.interaction = interactions.get(Long.valueOf(tokenOf(request.route)));
            request.channel = request.interaction.venue.channel();
            boolean edits = (request.route instanceof Route.TokenEdit && request.interaction.answered)
                    || (request.route instanceof Route.Callback callback
                            && callback.answer() == Route.Callback.Answer.EDIT);
            request.target = edits ? request.interaction.original : null;
        }
    }

    Outcome apply(Exchange request) {
        if (request.route instanceof Route.Callback callback) {
            return answer(request, callback.answer());
        }
        if (request.route instanceof Route.Probe) {
            return new Landed(0, false);
        }
        if (request.isPost()) {
            return post(request);
        }
        if (request.isByChannel()) {
            return request.route instanceof Route.ChannelDelete
                    ? delete(request.target)
                    : show(request.target, request.body);
        }
        Interaction interaction = request.interaction;
        if (!interaction.answered || time.millis() - interaction.madeAt >= Interaction.TOKEN_MILLIS) {
            return Failure.ROUTE_CLOSED;
        }
        return request.route instanceof Route.FollowUp followUp
                ? show(create(request.channel, followUp.ephemeral(), request), request.body)
                : show(interaction.original, request.body);
    }

    /** A snowflake, which says when it was made. */
    private long nextId() {
        lastId = Math.max(lastId + 1, (time.millis() - EPOCH_MILLIS) << 22);
        return lastId;
    }

    private static String tokenOf(Route route) {
        if (route instanceof Route.Callback callback) {
            return callback.interaction().token();
        }
        return route instanceof Route.TokenEdit edit ? edit.token() : ((Route.FollowUp) route).token();
    }

    private Outcome post(Exchange request) {
        Message earlier = byNonce.get(request.nonce());
        if (earlier != null && time.millis() - earlier.madeAt() < NONCE_MILLIS) {
            return new Landed(earlier.id, false);
        }
        Message message = create(request.channel, false, request);
        byNonce.put(request.nonce(), message);
        return show(message, request.body);
    }

    private Outcome answer(Exchange request, Route.Callback.Answer answer) {
        Interaction interaction = request.interaction;
        if (interaction.answered || time.millis() - interaction.madeAt >= Interaction.ANSWER_MILLIS) {
            return interaction.answered ? Failure.UNKNOWN : Failure.ROUTE_CLOSED;
        }
        interaction.answered = true;
        interaction.turnedAway = Bodies.text(request.body).contains(BUSY);
        switch (answer) {
            case REPLY, DEFER_REPLY -> interaction.original = create(request.channel, false, request);
            case EPHEMERAL_REPLY, DEFER_EPHEMERAL_REPLY ->
                interaction.original = create(request.channel, true, request);
            case EDIT, DEFER_EDIT -> {}
        }
        return answer == Route.Callback.Answer.DEFER_EDIT
                ? new Landed(0, false)
                : show(interaction.original, request.body);
    }

    private Message create(long channel, boolean ephemeral, Exchange request) {
        Message message = new Message(nextId(), channel, ephemeral);
        message.madeBy = request;
        messages.put(message.id, message);
        return message;
    }

    private static Outcome delete(Message message) {
        if (message == null || message.deleted) {
            return Failure.MESSAGE_GONE;
        }
        message.deleted = true;
        return new Landed(0, false);
    }

    private Outcome show(Message message, MessageBody body) {
        if (message == null || message.deleted) {
            return Failure.MESSAGE_GONE;
        }
        message.show(time.millis(), body);
        onShow.accept(message, body);
        return new Landed(message.id, message.ephemeral);
    }
}
