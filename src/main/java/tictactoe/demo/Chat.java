package tictactoe.demo;

import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import net.dv8tion.jda.api.utils.TimeUtil;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tictactoe.platform.discord.Input;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.Route;
import tictactoe.platform.discord.Transport;

/** The channel's messages, and the interactions that they answer. The oldest of both make room for the newest. */
final class Chat implements Transport {
    static final int MOST_MESSAGES = 200;
    private static final int MOST_INTERACTIONS = 1000;
    private static final Logger LOG = LoggerFactory.getLogger(Chat.class);

    /** Its token is its id. {@code original} completes at the first answer, with the message that the token edits. */
    record Interaction(long id, Cast member, String cause, long clicked, CompletableFuture<Long> original) {}

    /** All that a member sees, and of that what has changed. */
    record News(long revision, List<Long> ids, List<Message> changed) {}

    private final NavigableMap<Long, Message> messages = new TreeMap<>();
    private final NavigableMap<Long, Interaction> interactions = new TreeMap<>();
    private final Clock clock;
    private long lastId;
    private long revision = 1;

    Chat(Clock clock) {
        this.clock = clock;
    }

    synchronized Interaction begin(Cast member, Input input) {
        Interaction interaction = input instanceof Input.Click click
                ? new Interaction(nextId(), member, "", click.message(), new CompletableFuture<>())
                : new Interaction(nextId(), member, causeOf(member, (Input.Typed) input), 0, new CompletableFuture<>());
        keep(interactions, interaction.id(), interaction, MOST_INTERACTIONS);
        return interaction;
    }

    synchronized Optional<Message> find(Cast reader, long id) {
        return Optional.ofNullable(messages.get(id))
                .filter(message -> message.readers().contains(reader));
    }

    /** False unless it is a private message of theirs. */
    synchronized boolean dismiss(Cast reader, long id) {
        Optional<Message> own = find(reader, id).filter(Message::isPrivate);
        own.ifPresent(message -> store(message.dismissed()));
        return own.isPresent();
    }

    /** Waits for a revision after {@code seen}. A slow reader thus needs no queue, and skips to the newest. */
    synchronized Optional<News> awaitNews(Cast reader, long seen, Duration patience) throws InterruptedException {
        long end = System.nanoTime() + patience.toNanos();
        while (revision == seen) {
            long left = end - System.nanoTime();
            if (left <= 0) {
                return Optional.empty();
            }
            TimeUnit.NANOSECONDS.timedWait(this, left);
        }
        List<Message> visible = messages.values().stream()
                .filter(message -> message.readers().contains(reader))
                .toList();
        return Optional.of(new News(
                revision,
                visible.stream().map(Message::id).toList(),
                visible.stream().filter(message -> message.revision() > seen).toList()));
    }

    @Override
    public void send(Route route, MessageBody body, Consumer<Outcome> then) {
        Outcome outcome;
        try {
            outcome = apply(route, body);
        } catch (RuntimeException e) {
            LOG.error("A message could not be shown", e);
            outcome = Failure.CONTENT_REFUSED;
        }
        then.accept(outcome);
    }

    private synchronized Outcome apply(Route route, MessageBody body) {
        if (route instanceof Route.Callback callback) {
            return withToken(
                    callback.interaction().token(), false, interaction -> answer(interaction, callback.answer(), body));
        }
        if (route instanceof Route.TokenEdit edit) {
            return withToken(
                    edit.token(),
                    true,
                    interaction -> edit(interaction.original().join(), body));
        }
        if (route instanceof Route.FollowUp followUp) {
            return withToken(
                    followUp.token(),
                    true,
                    interaction -> followUp.ephemeral()
                            ? whisper(interaction.member(), "", Payload.of(body.createEphemeral()))
                            : post("", Payload.of(body.create())));
        }
        if (route instanceof Route.ChannelPost post) {
            return post.channel() == Cast.GAMES.snowflake()
                    ? post("", Payload.of(body.create()))
                    : Failure.ROUTE_CLOSED;
        }
        if (route instanceof Route.ChannelEdit edit) {
            return isPublic(edit.message()) ? edit(edit.message(), body) : Failure.MESSAGE_GONE;
        }
        if (route instanceof Route.ChannelDelete delete) {
            return isPublic(delete.message()) ? delete(delete.message()) : Failure.MESSAGE_GONE;
        }
        return new Landed(0, false);
    }

    /** A token takes one first answer, and anything else only after that. */
    private Outcome withToken(String token, boolean afterAnswer, Function<Interaction, Outcome> request) {
        Interaction interaction = interactions.get(Long.valueOf(token));
        return interaction != null && interaction.original().isDone() == afterAnswer
                ? request.apply(interaction)
                : Failure.ROUTE_CLOSED;
    }

    private Outcome answer(Interaction to, Route.Callback.Answer answer, MessageBody body) {
        Outcome outcome = switch (answer) {
            case REPLY -> post(to.cause(), Payload.of(body.create()));
            case EPHEMERAL_REPLY -> whisper(to.member(), to.cause(), Payload.of(body.createEphemeral()));
            case DEFER_REPLY -> post(to.cause(), Payload.THINKING);
            case DEFER_EPHEMERAL_REPLY -> whisper(to.member(), to.cause(), Payload.THINKING);
            case DEFER_EDIT -> new Landed(to.clicked(), false);
            case EDIT -> edit(to.clicked(), body);
        };
        to.original().complete(outcome instanceof Landed landed ? landed.message() : to.clicked());
        return outcome;
    }

    private Outcome post(String cause, Payload payload) {
        List<Cast> pinged = Cast.people().stream().filter(payload::pings).toList();
        return store(new Message(nextId(), cause, false, Cast.people(), pinged, payload, revision + 1));
    }

    private Outcome whisper(Cast reader, String cause, Payload payload) {
        return store(new Message(nextId(), cause, true, List.of(reader), List.of(), payload, revision + 1));
    }

    private Outcome edit(long id, MessageBody body) {
        Message message = messages.get(id);
        return message == null ? Failure.MESSAGE_GONE : store(message.showing(Payload.of(body.edit()), revision + 1));
    }

    private Outcome delete(long id) {
        messages.remove(id);
        announce();
        return new Landed(id, false);
    }

    private Outcome store(Message message) {
        keep(messages, message.id(), message, MOST_MESSAGES);
        announce();
        return new Landed(message.id(), message.isPrivate());
    }

    private synchronized void announce() {
        revision++;
        notifyAll();
    }

    private boolean isPublic(long id) {
        Message message = messages.get(id);
        return message != null && !message.isPrivate();
    }

    /** A snowflake, which says when it was made. */
    private long nextId() {
        lastId = Math.max(lastId + 1, TimeUtil.getDiscordTimestamp(clock.millis()));
        return lastId;
    }

    private static String causeOf(Cast member, Input.Typed command) {
        return (member.title() + " used " + (command.isMenu() ? "" : "/") + command.name() + " "
                        + command.options().subcommand())
                .strip();
    }

    private static <T> void keep(NavigableMap<Long, T> newest, long id, T value, int most) {
        newest.put(id, value);
        if (newest.size() > most) {
            newest.pollFirstEntry();
        }
    }
}
