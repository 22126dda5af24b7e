package tictactoe.platform.discord;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import net.dv8tion.jda.api.Permission;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tictactoe.common.Refusal;
import tictactoe.common.Request;
import tictactoe.common.Venue;
import tictactoe.platform.db.StoreException;
import tictactoe.platform.discord.Route.Callback.Answer;
import tictactoe.platform.discord.Transport.Failure;
import tictactoe.platform.discord.Transport.Outcome;
import tictactoe.platform.runtime.Meters;
import tictactoe.platform.runtime.Threads;
import tictactoe.text.Words;

/** One command or click, and its answer. */
// Nobody waits for an answer to land, and the transport logs any that fails.
@SuppressWarnings("FutureReturnValueIgnored")
public final class PendingInteraction {
    private static final Logger LOG = LoggerFactory.getLogger(PendingInteraction.class);

    private final Incoming incoming;
    private final Courier courier;
    private final DoubleClicks doubleClicks;
    private final Speech speech;
    private final Meters meters;
    private final CompletableFuture<Outcome> landed = new CompletableFuture<>();
    private final Clock machine;
    private final Instant arrived;
    private volatile boolean answered;

    PendingInteraction(
            Incoming incoming,
            Courier courier,
            DoubleClicks doubleClicks,
            Speech speech,
            Meters meters,
            Clock machine) {
        this.machine = machine;
        this.arrived = machine.instant();
        this.incoming = incoming;
        this.courier = courier;
        this.doubleClicks = doubleClicks;
        this.speech = speech;
        this.meters = meters;
        whenLanded(() -> meters.answered(age()));
    }

    /** The time since the bot heard of this. */
    Duration age() {
        return Duration.between(arrived, machine.instant());
    }

    /** Runs once Discord has taken or refused the first answer. */
    void whenLanded(Runnable action) {
        landed.thenRun(action);
    }

    void whenAnswered(Consumer<Outcome> action) {
        landed.thenAccept(action);
    }

    public Request request() {
        return incoming.request();
    }

    /** The request for a new board, which keeps the caller's language. */
    public Request startRequest() {
        return request().speaking(words().code());
    }

    /** The request for a challenge, which on a Community guild is in the language that its members share. */
    public Request challengeRequest() {
        return incoming.context()
                .communityLocale()
                .filter(speech::speaks)
                .map(request()::speaking)
                .orElseGet(this::startRequest);
    }

    /** Whether a member may do this here. Empty for one who is not in the guild, or whom the command does not name. */
    public Optional<Boolean> has(long member, Permission permission) {
        return Optional.ofNullable(incoming.context().permissions().get(member))
                .map(granted -> (granted & Permission.getRaw(permission, Permission.ADMINISTRATOR)) != 0);
    }

    public boolean isByModerator() {
        return has(request().member(), Permission.MANAGE_SERVER).orElse(false);
    }

    /** Why the bot cannot post in this channel, or in one that the command names. */
    public Optional<Refusal> objectionToPostingIn(long channel) {
        return Optional.ofNullable(incoming.context().barredFrom().get(channel));
    }

    /** What was chosen in a menu. */
    public Optional<String> picked() {
        return click().picked();
    }

    public Optional<NamedUser> pickedUser() {
        return click().pickedUser();
    }

    /** The language of a message that is for the whole channel. */
    public Words publicWords() {
        return speech.forVenue(challengeRequest().venue());
    }

    /** The caller's language. */
    public Words words() {
        return speech.forMember(request().member(), incoming.locale(), request().guild());
    }

    public long clickedMessage() {
        return click().message();
    }

    /** Runs a handler, and sees that the caller hears something even if it breaks down. */
    void handle(Consumer<PendingInteraction> handler) {
        Refusal failure = BasicRefusal.FAULT;
        try {
            handler.accept(this);
        } catch (RuntimeException e) {
            failure = refusalFor(e);
        } finally {
            if (!answered) {
                refuse(failure);
            }
        }
    }

    /** Leaves the first answer to someone else, who must give it unless they throw. */
    public void answerThrough(Consumer<Caller> answerer) {
        answerer.accept(new Waiting());
        answered = true;
    }

    /** The same, for an answerer who belongs on another lane. */
    public void answerThrough(Executor lane, Consumer<Caller> answerer) {
        answerThrough(caller -> lane.execute(() -> {
            try {
                answerer.accept(caller);
            } catch (RuntimeException e) {
                refuse(refusalFor(e));
            }
        }));
    }

    /** For a click whose answer is a new message. The second half of a double click is only acknowledged. */
    public void unlessDoubleClick(Runnable post) {
        if (!acknowledgedAsRepeat()) {
            post.run();
        }
    }

    public void refuse(Refusal refusal) {
        meters.refused(refusal.id());
        // The member's own choice of language is in the database, which is no place to turn to now.
        replyEphemeral(RefusalView.of(
                refusal,
                refusal == BasicRefusal.BUSY || refusal == BasicRefusal.STORAGE
                        ? speech.forClient(incoming.locale())
                        : words()));
    }

    /** Tells the caller, after the first answer, why their click did nothing. */
    public void explain(Refusal refusal) {
        meters.refused(refusal.id());
        afterAnswer(new Route.FollowUp(incoming.token(), true), RefusalView.of(refusal, words()));
    }

    /** Adds a public message after the first answer. */
    public void followUp(MessageBody body) {
        afterAnswer(new Route.FollowUp(incoming.token(), false), body);
    }

    public void replyEphemeral(MessageBody body) {
        answer(Answer.EPHEMERAL_REPLY, body);
    }

    public void share(MessageBody body) {
        share(body, () -> {});
    }

    /**
     * Answers a click in public and pings nobody. The edit that follows makes mentions show as names.
     *
     * @param ifNotMade runs on any thread, once it is known that this click made no post
     */
    public void share(MessageBody body, Runnable ifNotMade) {
        if (acknowledgedAsRepeat()) {
            ifNotMade.run();
            return;
        }
        Runnable failed = () -> {
            // In this order, or a press in between would be refused, and make the next look like a double click.
            Threads.runLogged(ifNotMade);
            doubleClicks.forget(request().member(), click());
        };
        answer(Answer.REPLY, body);
        landed.thenAccept(first -> {
            if (first instanceof Transport.Landed reply ? reply.ephemeral() : first != Failure.UNKNOWN) {
                failed.run();
            }
        });
        afterAnswer(new Route.TokenEdit(incoming.token()), body, edit -> {
            // A token that has no reply is unknown to Discord.
            if (landed.join() == Failure.UNKNOWN && edit == Failure.ROUTE_CLOSED) {
                failed.run();
            }
        });
    }

    /** Answers by rewriting the clicked message, when that is not a match's. */
    public void rewrite(Draft body) {
        answer(Answer.EDIT, body);
    }

    /** Like {@link #replyEphemeral}, for a body that may take longer than Discord waits. */
    public void replyEphemeralWhenReady(CompletableFuture<Draft> body) {
        whenReady(body, Answer.EPHEMERAL_REPLY, Answer.DEFER_EPHEMERAL_REPLY);
    }

    public void postWhenReady(CompletableFuture<Draft> body) {
        whenReady(body, Answer.REPLY, Answer.DEFER_REPLY);
    }

    public void rewriteWhenReady(CompletableFuture<Draft> body) {
        whenReady(body, Answer.EDIT, Answer.DEFER_EDIT);
    }

    private boolean acknowledgedAsRepeat() {
        boolean repeat = doubleClicks.isRepeat(request().member(), click());
        if (repeat) {
            answer(Answer.DEFER_EDIT, MessageBody.NONE);
        }
        return repeat;
    }

    private void whenReady(CompletableFuture<Draft> body, Answer atOnce, Answer deferred) {
        if (body.isDone()) {
            // A failure is thrown here, and gets the same private answer as any other.
            answer(atOnce, body.join());
            return;
        }
        answer(deferred, MessageBody.NONE);
        Words words = words();
        body.exceptionally(failure -> RefusalView.of(refusalFor(failure), words))
                .thenAccept(ready -> afterAnswer(new Route.TokenEdit(incoming.token()), guarded(ready), outcome -> {
                    if (outcome == Failure.CONTENT_REFUSED) {
                        // A message that was clicked stays as it is, but "thinking" must go.
                        afterAnswer(
                                deferred == Answer.DEFER_EDIT
                                        ? new Route.FollowUp(incoming.token(), true)
                                        : new Route.TokenEdit(incoming.token()),
                                apology());
                    }
                }));
    }

    /** Nobody is there to catch what a late draft throws. */
    private Draft guarded(Draft draft) {
        return () -> {
            try {
                return draft.draw();
            } catch (RuntimeException e) {
                return RefusalView.of(refusalFor(e), words());
            }
        };
    }

    private void answer(Answer answer, Draft body) {
        answerThrough(caller -> courier.answer(caller, answer, fitted(body), outcome -> {}));
    }

    private void afterAnswer(Route route, MessageBody body) {
        afterAnswer(route, body, outcome -> {});
    }

    private void afterAnswer(Route route, Draft body, Consumer<Outcome> then) {
        landed.thenAccept(first -> courier.afterAnswer(first, route, request().venue(), fitted(body), then));
    }

    /** In a thread an allowed mention adds its member, so only the caller's is allowed. */
    private Draft fitted(Draft draft) {
        if (!incoming.context().inThread()) {
            return draft;
        }
        List<Long> caller = List.of(request().member());
        return draft instanceof MessageBody body
                ? body.naming(caller)
                : () -> draft.draw().naming(caller);
    }

    private MessageBody apology() {
        meters.refused(BasicRefusal.BLOCKED.id());
        return RefusalView.of(BasicRefusal.BLOCKED, words());
    }

    private Refusal refusalFor(Throwable failure) {
        Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
        if (cause instanceof StoreException) {
            return BasicRefusal.STORAGE;
        }
        if (cause instanceof RejectedExecutionException) {
            return BasicRefusal.BUSY;
        }
        LOG.error("Failed to handle interaction {}", request().id(), cause);
        return BasicRefusal.FAULT;
    }

    private Input.Click click() {
        return (Input.Click) incoming.input();
    }

    private final class Waiting implements Caller {
        @Override
        public Route.Interaction interaction() {
            return new Route.Interaction(request().id(), incoming.token());
        }

        @Override
        public Venue venue() {
            return request().venue();
        }

        @Override
        public MessageBody apology() {
            return PendingInteraction.this.apology();
        }

        @Override
        public void answered(Outcome outcome) {
            landed.complete(outcome);
        }
    }
}
