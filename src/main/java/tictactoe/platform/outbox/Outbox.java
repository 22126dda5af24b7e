package tictactoe.platform.outbox;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Expiry;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import tictactoe.common.Venue;
import tictactoe.platform.clock.Sweep;
import tictactoe.platform.clock.Uptime;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.Due;
import tictactoe.platform.discord.Caller;
import tictactoe.platform.discord.Courier;
import tictactoe.platform.discord.Gate;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.Route;
import tictactoe.platform.discord.Route.Callback.Answer;
import tictactoe.platform.discord.Transport.Failure;
import tictactoe.platform.discord.Transport.Landed;
import tictactoe.platform.discord.Transport.Outcome;
import tictactoe.platform.outbox.MessageState.Token;
import tictactoe.platform.outbox.OutboxStore.Urgency;
import tictactoe.platform.runtime.Clocks;
import tictactoe.platform.runtime.Lanes;
import tictactoe.platform.runtime.Threads;

/**
 * Brings each stored message up to date with its subject. A message has one {@link Paint} at a time, always of the
 * newest version, and whatever else comes for it waits its turn. Every call belongs on the channel's lane.
 */
public final class Outbox {
    /** How long a click waits for the paint before it, until it is deferred. */
    private static final Duration CLICK_PATIENCE = Duration.ofMillis(300);

    private static final int MOST_MESSAGES = 30_000;
    private static final int MOST_DEFERRED = 10;

    final Account account;
    final Courier courier;
    final ChannelPacer pacer;
    final Lanes lanes;
    final Clocks clocks;
    private final Cache<Long, MessageState> states;

    public Outbox(Database database, Courier courier, Gate gate, Uptime uptime, Lanes lanes, Clocks clocks) {
        this.account = new Account(new OutboxStore(database), clocks);
        this.courier = courier;
        this.pacer = new ChannelPacer(gate, uptime::isUnavailable, clocks);
        this.lanes = lanes;
        this.clocks = clocks;
        this.states = Caffeine.newBuilder()
                .maximumWeight(MOST_MESSAGES)
                .<Long, MessageState>weigher((id, state) -> state.isBusy() ? 0 : 1)
                .expireAfter(Expiry.writing(
                        (Long id, MessageState state) -> state.isBusy() || state.unstored != null || state.knownUnmade
                                ? Paint.GIVE_UP
                                : Courier.TOKEN_LIFE))
                .ticker(() -> TimeUnit.MILLISECONDS.toNanos(clocks.stored().millis()))
                .executor(Runnable::run)
                .build();
    }

    /** Answers with a new message for the subject, which takes the place of any that it has. */
    public void reply(Caller caller, Subject subject) {
        start(subject, paint -> paint.asReply(caller));
    }

    /** Answers a click on one of the subject's messages by painting that. */
    public void answer(Caller caller, long clicked, Subject subject) {
        MessageState state = stateOf(subject);
        if (!state.isBusy()) {
            paintClicked(caller, clicked, subject);
            return;
        }

        AtomicBoolean answered = new AtomicBoolean();
        state.waiting.add(() -> {
            if (!answered.get()) {
                paintClicked(caller, clicked, subject.latest());
                answered.set(true);
            }
        });
        lanes.runLater(subject.address().channel(), CLICK_PATIENCE, () -> {
            if (!answered.getAndSet(true)) {
                defer(caller, clicked, subject);
            }
        });
    }

    /** A click shows that a message exists, though its id may never have come back. */
    public void seen(Subject subject, long message) {
        if (message > subject.address().message()) {
            adopt(subject, message, Optional.empty());
        }
    }

    /** Paints a subject that has changed, unless this version is on its way. */
    public void changed(Subject subject) {
        MessageState state = stateOf(subject);
        if (!state.isBusy()) {
            start(subject.latest(), Paint::byToken);
        } else if (subject.address().version() > state.newestInFlight) {
            state.owed = subject;
        }
    }

    /**
     * The sweeps that paint what is due, the most urgent first.
     *
     * @param unawaited the kinds of notice that nobody waits for
     * @param find gives the subject of a row, if it can be drawn
     */
    public List<Sweep.Job> sweeps(Set<String> unawaited, Function<Due, Optional<Subject>> find) {
        return Stream.of(Urgency.values())
                .map(urgency -> new Sweep.Job(query -> account.store().due(query, urgency, unawaited), due -> {
                    // Thousands of posts that can wait may be due at once, and are not read before they can go.
                    if (urgency != Urgency.UNAWAITED || pacer.hasRoom(urgency)) {
                        find.apply(due).ifPresent(this::paintIfDue);
                    }
                }))
                .toList();
    }

    /** Writes down what has been painted. */
    public void flush() {
        account.flush();
    }

    /** Snowflakes rise with time, so of a subject's messages the highest is the one that counts. */
    void adopt(Subject subject, long message, Optional<String> token) {
        Subject latest = subject.latest();
        Address known = latest.address();
        if (message > known.message()) {
            account.store().attach(known.book(), known.id(), message);
            if (known.isPosted()) {
                Optional<String> oldToken =
                        stateOf(subject).tokenFor(known.message(), clocks.now()).map(Token::value);
                latest.whenMoved().ifPresent(note -> retire(latest, known.message(), oldToken, note));
            }
            latest.postedIn(message);
        } else if (message < known.message()) {
            latest.whenMoved().ifPresent(note -> retire(latest, message, token, note));
        }
    }

    /** Leaves a last note in a message that no longer shows the subject, after any paint that is on its way there. */
    void retire(Subject subject, long message, Optional<String> token, MessageBody note) {
        Venue venue = subject.address().venue();
        Consumer<Outcome> orByChannel = outcome -> {
            if (outcome == Failure.ROUTE_CLOSED && subject.address().hasChannelRoute()) {
                courier.insist(new Route.ChannelEdit(venue.channel(), message), venue, note, last -> {});
            }
        };
        MessageState state = stateOf(subject);
        state.waiting.add(() -> token.ifPresentOrElse(
                value -> courier.insist(new Route.TokenEdit(value), venue, note, orByChannel),
                () -> orByChannel.accept(Failure.ROUTE_CLOSED)));
        serveNext(state);
    }

    void ended(long id, MessageState state) {
        state.paintsInFlight--;
        states.put(id, state);
        serveNext(state);
    }

    private void paintIfDue(Subject subject) {
        if (!stateOf(subject).isBusy() && account.isDue(subject.address())) {
            start(subject, Paint::byToken);
        }
    }

    private void serveNext(MessageState state) {
        while (!state.isBusy() && !state.waiting.isEmpty()) {
            Threads.runLogged(state.waiting.remove());
        }
        Subject owed = state.owed;
        if (owed != null) {
            state.owed = null;
            changed(owed);
        }
    }

    private void paintClicked(Caller caller, long clicked, Subject subject) {
        if (clicked < subject.address().message()) {
            courier.answer(caller, Answer.EDIT, subject.whenMoved().orElseThrow(), outcome -> {});
        } else {
            start(subject, paint -> paint.asEdit(caller));
        }
    }

    private void defer(Caller caller, long clicked, Subject subject) {
        courier.answer(
                caller,
                Answer.DEFER_EDIT,
                MessageBody.NONE,
                outcome -> lanes.run(subject.address().channel(), () -> {
                    MessageState state = stateOf(subject);
                    if (outcome instanceof Landed && (state.token == null || state.token.message() <= clicked)) {
                        state.token = new Token(caller.interaction().token(), clicked, clocks.now());
                        if (state.deferred.size() < MOST_DEFERRED) {
                            state.deferred.add(caller);
                        }
                    }
                    // Even the same version may look different after a click.
                    state.waiting.add(() -> start(subject.latest(), Paint::byToken));
                    serveNext(state);
                }));
    }

    private void start(Subject subject, Consumer<Paint> firstRoute) {
        MessageState state = stateOf(subject);
        state.newestInFlight = Math.max(
                state.isBusy() ? state.newestInFlight : 0, subject.address().version());
        state.paintsInFlight++;
        states.put(subject.address().id(), state);
        Paint paint = new Paint(this, state, subject);
        paint.step(() -> firstRoute.accept(paint));
    }

    private MessageState stateOf(Subject subject) {
        return states.get(subject.address().id(), id -> new MessageState());
    }
}
