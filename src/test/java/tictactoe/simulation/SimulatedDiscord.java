package tictactoe.simulation;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import tictactoe.discord.delivery.Route;
import tictactoe.discord.delivery.Transport.Failure;
import tictactoe.discord.delivery.Transport.Landed;
import tictactoe.discord.delivery.Transport.Outcome;
import tictactoe.discord.delivery.Transport.TryAfter;
import tictactoe.discord.dispatch.Circumstances;
import tictactoe.discord.dispatch.Incoming;
import tictactoe.discord.dispatch.Input;
import tictactoe.discord.dispatch.Options;
import tictactoe.discord.view.ButtonId;
import tictactoe.discord.view.MessageBody;
import tictactoe.game.Venue;
import tictactoe.service.Request;

/** Discord's messages, behind a network that delays, drops, repeats and reorders requests. */
final class SimulatedDiscord {
    /** No request takes effect later than this. */
    static final int SLOWEST_MILLIS = 4000;

    static final class Message {
        final long id;
        final long channel;
        final boolean ephemeral;
        final List<MessageBody> bodies = new ArrayList<>();
        boolean deleted;

        /** Whether it answers Show board, and so is meant to be a second message. */
        boolean reposted;

        /** That of the post which made it, or 0 for an answer to an interaction. */
        long nonce;

        Message(long id, long channel, boolean ephemeral) {
            this.id = id;
            this.channel = channel;
            this.ephemeral = ephemeral;
        }

        MessageBody body() {
            return bodies.get(bodies.size() - 1);
        }

        String text() {
            return body().parts().stream()
                    .filter(TextDisplay.class::isInstance)
                    .map(part -> ((TextDisplay) part).getContent())
                    .collect(Collectors.joining("\n"));
        }
    }

    private static final class Token {
        private long channel;
        private long madeAt;
        private boolean reposts;
        private boolean answered;
        private Message original;
    }

    final NavigableMap<Long, Message> messages = new TreeMap<>();
    private final Map<String, Token> tokens = new HashMap<>();
    private final Map<Long, Message> byNonce = new HashMap<>();
    private final Map<Class<?>, Fate> scripted = new HashMap<>();
    private final Timeline time;
    private final Random random;
    private final BiConsumer<Message, MessageBody> onShow;
    private long lastId = 1L << 61;
    private long downUntil;
    private boolean troubled;

    SimulatedDiscord(Timeline time, Random random, BiConsumer<Message, MessageBody> onShow) {
        this.time = time;
        this.random = random;
        this.onShow = onShow;
    }

    void setTroubled(boolean now) {
        troubled = now;
    }

    void failEverythingFor(long millis) {
        downUntil = time.millis() + millis;
    }

    Incoming command(long member, Venue venue, String name, Options options) {
        return interaction(member, venue, null, false, new Input.Typed(name, false, options));
    }

    Incoming click(long member, Venue venue, Message clicked, ButtonId button) {
        return interaction(
                member,
                venue,
                clicked,
                button.action() == ButtonId.Action.SHOW_BOARD,
                Input.Click.on(button.toString(), clicked.id));
    }

    private Incoming interaction(long member, Venue venue, Message clicked, boolean reposts, Input input) {
        long id = ++lastId;
        Token token = new Token();
        token.channel = venue.channel();
        token.madeAt = time.millis();
        token.reposts = reposts;
        token.original = clicked;
        tokens.put("token" + id, token);
        return new Incoming(
                new Request(id, member, venue, Set.of(venue.channel()), Set.of()),
                "token" + id,
                new Circumstances(false, Optional.empty(), Map.of(), Map.of()),
                input);
    }

    void send(Route route, MessageBody body, Consumer<Outcome> then) {
        Fate fate = time.millis() < downUntil ? Fate.LOST : fateOf(route);
        if (fate == Fate.SLOW) {
            time.after(SLOWEST_MILLIS, () -> then.accept(apply(route, body)));
        } else if (fate == Fate.LOST) {
            time.after(delay(), () -> then.accept(Failure.UNKNOWN));
        } else if (fate == Fate.ANSWER_LOST) {
            time.after(delay(), () -> {
                apply(route, body);
                then.accept(Failure.UNKNOWN);
            });
        } else if (fate == Fate.LANDS_LATE) {
            // It is given up at once, and lands all the same.
            time.after(10, () -> then.accept(Failure.UNKNOWN));
            time.after(random.nextInt(SLOWEST_MILLIS), () -> apply(route, body));
        } else if (fate == Fate.LIMITED) {
            time.after(delay(), () -> then.accept(new TryAfter(Duration.ofSeconds(1 + random.nextInt(5)))));
        } else {
            time.after(delay(), () -> {
                Outcome first = apply(route, body);
                Outcome outcome =
                        fate == Fate.REPEATED && !(route instanceof Route.FollowUp) ? apply(route, body) : first;
                time.after(delay(), () -> then.accept(outcome));
            });
        }
    }

    /** Decides what becomes of the next request by one kind of route. */
    void next(Class<? extends Route> route, Fate fate) {
        scripted.put(route, fate);
    }

    boolean awaitsScriptedRequest() {
        return !scripted.isEmpty();
    }

    private Fate fateOf(Route route) {
        Fate fate = scripted.remove(route.getClass());
        if (fate != null) {
            return fate;
        }
        return troubled ? Fate.draw(random) : Fate.LANDS;
    }

    private int delay() {
        return 10 + random.nextInt(troubled && random.nextInt(10) == 0 ? SLOWEST_MILLIS - 10 : 100);
    }

    private Outcome apply(Route route, MessageBody body) {
        if (route instanceof Route.Callback callback) {
            return answer(tokens.get(callback.interaction().token()), callback.answer(), body);
        }
        if (route instanceof Route.TokenEdit edit) {
            Token token = tokens.get(edit.token());
            return token.answered ? show(token.original, body) : Failure.ROUTE_CLOSED;
        }
        if (route instanceof Route.FollowUp followUp) {
            Token token = tokens.get(followUp.token());
            return token.answered ? show(create(token.channel, followUp.ephemeral()), body) : Failure.ROUTE_CLOSED;
        }
        if (route instanceof Route.ChannelEdit edit) {
            return show(messages.get(edit.message()), body);
        }
        if (route instanceof Route.ChannelDelete delete) {
            return delete(messages.get(delete.message()));
        }
        Route.ChannelPost post = (Route.ChannelPost) route;
        Message earlier = byNonce.get(post.nonce());
        if (earlier != null) {
            return new Landed(earlier.id, false);
        }
        Message message = create(post.channel(), false);
        message.nonce = post.nonce();
        byNonce.put(post.nonce(), message);
        time.after(Duration.ofSeconds(150).toMillis(), () -> byNonce.remove(post.nonce()));
        return show(message, body);
    }

    private Outcome answer(Token token, Route.Callback.Answer answer, MessageBody body) {
        if (token.answered || time.millis() - token.madeAt >= 3000) {
            return token.answered ? Failure.UNKNOWN : Failure.ROUTE_CLOSED;
        }
        token.answered = true;
        switch (answer) {
            case REPLY, DEFER_REPLY -> {
                token.original = create(token.channel, false);
                token.original.reposted = token.reposts;
            }
            case EPHEMERAL_REPLY, DEFER_EPHEMERAL_REPLY -> token.original = create(token.channel, true);
            case EDIT, DEFER_EDIT -> {}
        }
        return answer == Route.Callback.Answer.DEFER_EDIT ? new Landed(0, false) : show(token.original, body);
    }

    private Message create(long channel, boolean ephemeral) {
        Message message = new Message(++lastId, channel, ephemeral);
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
        message.bodies.add(body);
        onShow.accept(message, body);
        return new Landed(message.id, message.ephemeral);
    }
}
