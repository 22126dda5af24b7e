package tictactoe.platform.discord;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Predicate;
import tictactoe.common.Venue;
import tictactoe.platform.discord.Route.Callback.Answer;
import tictactoe.platform.discord.Transport.Failure;
import tictactoe.platform.discord.Transport.Outcome;
import tictactoe.platform.discord.Transport.TryAfter;
import tictactoe.platform.runtime.Lanes;

/** Sends a message, stored or not, with the second chances that every message gets. Callbacks run on any thread. */
public final class Courier {
    /** After this an answer can no longer land, so its token tells whether it did. */
    public static final Duration ANSWER_LIFE = Duration.ofSeconds(3);
    /** A minute short of Discord's fifteen. */
    public static final Duration TOKEN_LIFE = Duration.ofMinutes(14);

    private static final int MOST_WAITING = 10_000;

    private final Transport transport;
    private final Lanes lanes;
    private final Predicate<Venue> dropMarks;
    private final Semaphore waiting = new Semaphore(MOST_WAITING);

    /** {@code dropMarks} takes a guild back to the usual marks, and is false if it has no others. */
    public Courier(Transport transport, Lanes lanes, Predicate<Venue> dropMarks) {
        this.transport = transport;
        this.lanes = lanes;
        this.dropMarks = dropMarks;
    }

    /** Gives the first answer. If Discord refuses its content, the caller is told so instead. */
    public void answer(Caller caller, Answer answer, Draft draft, Consumer<Outcome> then) {
        Consumer<Outcome> finish = then.andThen(caller::answered);
        send(new Route.Callback(caller.interaction(), answer), caller.venue(), draft, outcome -> {
            if (outcome == Failure.CONTENT_REFUSED) {
                Route aside = new Route.Callback(caller.interaction(), Answer.EPHEMERAL_REPLY);
                transport.send(aside, caller.apology(), told -> finish.accept(outcome));
            } else {
                finish.accept(outcome);
            }
        });
    }

    /** Sends something that needs the first answer to be there, once that has landed if it ever will. */
    void afterAnswer(Outcome first, Route route, Venue venue, Draft draft, Consumer<Outcome> then) {
        if (first == Failure.UNKNOWN) {
            later(venue, ANSWER_LIFE, () -> insist(route, venue, draft, then));
        } else {
            insist(route, venue, draft, then);
        }
    }

    /** Tells a caller who has had their first answer that Discord refused what was to follow. */
    public void apologise(Caller caller) {
        insist(new Route.FollowUp(caller.interaction().token(), true), caller.venue(), caller.apology(), told -> {});
    }

    /** Repeats a request that is stored nowhere, while a token would last, unless that could make a twin. */
    public void insist(Route route, Venue venue, Draft draft, Consumer<Outcome> then) {
        insist(route, venue, draft, Duration.ZERO, then);
    }

    /** One try, and if its content is refused, one more without the guild's own marks. */
    public void send(Route route, Venue venue, Draft draft, Consumer<Outcome> then) {
        MessageBody body = draft.draw();
        transport.send(route, body, outcome -> {
            if (outcome == Failure.CONTENT_REFUSED && !(draft instanceof MessageBody)) {
                lanes.run(venue.channel(), () -> sendWithUsualMarks(route, venue, draft, then));
            } else {
                then.accept(outcome);
            }
        });
    }

    private void sendWithUsualMarks(Route route, Venue venue, Draft draft, Consumer<Outcome> then) {
        Optional<MessageBody> plainer;
        try {
            plainer = dropMarks.test(venue) ? Optional.of(draft.draw()) : Optional.empty();
        } catch (RuntimeException e) {
            then.accept(new TryAfter(Duration.ZERO));
            throw e;
        }
        plainer.ifPresentOrElse(body -> transport.send(route, body, then), () -> then.accept(Failure.CONTENT_REFUSED));
    }

    private void insist(Route route, Venue venue, Draft draft, Duration waited, Consumer<Outcome> then) {
        send(route, venue, draft, outcome -> {
            boolean mayRepeat =
                    outcome instanceof TryAfter || (outcome == Failure.UNKNOWN && !(route instanceof Route.FollowUp));
            Duration pause = Backoff.AFTER_FAILURE.pause(
                    waited, outcome instanceof TryAfter limit ? limit.pause() : Duration.ZERO);
            if (mayRepeat && waited.plus(pause).compareTo(TOKEN_LIFE) < 0) {
                later(venue, pause, () -> insist(route, venue, draft, waited.plus(pause), then));
            } else {
                then.accept(outcome);
            }
        });
    }

    /** Past the bound the request is dropped. */
    private void later(Venue venue, Duration pause, Runnable task) {
        if (waiting.tryAcquire()) {
            lanes.runLater(venue.channel(), pause, () -> {
                waiting.release();
                task.run();
            });
        }
    }
}
