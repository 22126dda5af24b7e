package tictactoe.discord.delivery;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tictactoe.discord.delivery.Route.Callback.Answer;
import tictactoe.discord.delivery.Route.Interaction;
import tictactoe.discord.delivery.Transport.Failure;
import tictactoe.discord.delivery.Transport.Landed;
import tictactoe.discord.delivery.Transport.Outcome;
import tictactoe.discord.delivery.Transport.TryAfter;
import tictactoe.discord.view.MessageBody;
import tictactoe.runtime.Caches;
import tictactoe.runtime.Clocks;
import tictactoe.runtime.Lanes;

/**
 * Brings each message up to date with its subject. A message has at most one paint in flight, always of the newest
 * version, which tries the click, then a token, then the channel. Every call and every completion runs on the
 * channel's lane. Nothing kept here needs to outlive a crash: the subject's row says that it is behind.
 */
public final class Reconciler {
    /** How long a click waits for the paint before it, until it is deferred. */
    private static final Duration CLICK_PATIENCE = Duration.ofMillis(300);

    /** After this a reply can no longer land, so its token tells whether it did. */
    private static final Duration REPLY_LIFE = Duration.ofSeconds(3);

    private static final Duration NONCE_LIFE = Duration.ofMinutes(2);

    /** A post with less time left than this would be lost by waiting behind its channel's other requests. */
    private static final Duration URGENT = Duration.ofMinutes(1);

    /** A minute short of Discord's fifteen. */
    private static final Duration TOKEN_LIFE = Duration.ofMinutes(14);

    /** For so long, a request of unknown fate may still land on top of a later one. */
    private static final Duration DOUBT = Duration.ofSeconds(15);

    private static final int MAX_MESSAGES = 30_000;

    private record Click(Interaction interaction, Subject subject, AtomicBoolean answered) {}

    private static final class Paint {
        private final Subject subject;
        private final Subject.Address address;
        private final List<Click> waiting = new ArrayList<>();
        private @Nullable Subject owed;
        private boolean inDoubt;
        private boolean simplified;

        Paint(Subject subject) {
            this.subject = subject;
            this.address = subject.address();
        }
    }

    private final Transport transport;
    private final Lanes lanes;
    private final Clocks clocks;
    private final Retries retries;
    private final ChannelPacer pacer;
    private final Map<Long, Paint> inFlight = new ConcurrentHashMap<>();
    private final Map<Long, String> tokens;
    /** By subject, since a click can make its message known while a request is in doubt. */
    private final Map<Long, Integer> versionsInDoubt;
    /** Posts that have landed, until the database has taken their id. */
    private final Map<Long, Landed> unstoredPosts;

    public Reconciler(Transport transport, Lanes lanes, Clocks clocks) {
        this.transport = transport;
        this.lanes = lanes;
        this.clocks = clocks;
        this.retries = new Retries(clocks);
        this.pacer = new ChannelPacer(clocks.machine());
        this.tokens = Caches.expiring(MAX_MESSAGES, TOKEN_LIFE, clocks.stored());
        this.unstoredPosts = Caches.expiring(MAX_MESSAGES, Retries.GIVE_UP, clocks.stored());
        this.versionsInDoubt = Caches.expiring(MAX_MESSAGES, DOUBT, clocks.stored());
    }

    /** Answers an interaction with a new message for the subject. Only its first message is made up for if lost. */
    public void post(Interaction interaction, Subject subject) {
        Paint paint = new Paint(subject);
        send(
                paint,
                new Route.Callback(interaction, Answer.REPLY),
                paint.address.openedBy(interaction) ? this::replyFailed : this::end);
    }

    /** Posts a subject that no interaction will, and that has never been posted. */
    public void postInChannel(Subject subject) {
        subject.allowPost(clocks.now().plus(NONCE_LIFE));
        reconcile(subject);
    }

    /** Answers a click on the subject's message by painting it. */
    public void answer(Interaction interaction, Subject subject) {
        Click click = new Click(interaction, subject, new AtomicBoolean());
        serve(click, () -> subject);
        if (!click.answered().get()) {
            lanes.runLater(subject.address().channel(), CLICK_PATIENCE, () -> defer(click));
        }
    }

    /** Paints a subject whose message is behind, unless this version is on its way. */
    public void reconcile(Subject subject) {
        Paint busy = inFlight.get(subject.address().key());
        if (busy != null) {
            busy.owed = subject.version() > busy.subject.version() ? subject : busy.owed;
            return;
        }
        Subject latest = subject.latest();
        if (latest.address().key() == subject.address().key()) {
            start(latest, this::byToken);
        }
    }

    private void serve(Click click, Supplier<Subject> newest) {
        Paint busy = inFlight.get(click.subject().address().key());
        if (busy != null) {
            busy.waiting.add(click);
        } else if (!click.answered().get()) {
            start(
                    newest.get(),
                    paint -> send(paint, new Route.Callback(click.interaction(), Answer.EDIT), this::byToken));
            click.answered().set(true);
        }
    }

    private void defer(Click click) {
        if (click.answered().getAndSet(true)) {
            return;
        }
        Subject.Address address = click.subject().address();
        transport.send(
                new Route.Callback(click.interaction(), Answer.DEFER_EDIT),
                MessageBody.NONE,
                outcome -> lanes.run(address.channel(), () -> {
                    if (outcome instanceof Landed) {
                        tokens.put(address.key(), click.interaction().token());
                    }
                    // Even the same version may look different after a click.
                    Optional.ofNullable(inFlight.get(address.key()))
                            .ifPresentOrElse(busy -> busy.owed = click.subject(), () -> reconcile(click.subject()));
                }));
    }

    private void start(Subject subject, Consumer<Paint> firstRoute) {
        Paint paint = new Paint(subject);
        inFlight.put(paint.address.key(), paint);
        step(paint, () -> firstRoute.accept(paint));
    }

    private void byToken(Paint paint) {
        String token = tokens.get(paint.address.key());
        if (token == null) {
            byChannel(paint);
        } else if (paint.address.isPosted()) {
            send(paint, new Route.TokenEdit(token), this::byChannel);
        } else {
            // While the message's id is unknown, a click on it is painted without waiting for this.
            doubt(paint);
            send(paint, new Route.TokenEdit(token), this::replyFailed);
        }
    }

    private void byChannel(Paint paint) {
        Subject.Address to = paint.address;
        Landed earlier = to.isPosted() ? null : unstoredPosts.get(to.id());
        if (earlier != null) {
            landed(paint, to.channelRoute(), earlier);
        } else if (!to.joined()) {
            noRouteLeft(paint);
        } else if (to.isPosted()) {
            editByChannel(paint);
        } else {
            postByChannel(paint);
        }
    }

    private void editByChannel(Paint paint) {
        Subject.Address to = paint.address;
        if (pacer.admit(to.channel(), /* urgent= */ false)) {
            Route route = paint.subject.isRetracted()
                    ? new Route.ChannelDelete(to.channel(), to.message())
                    : to.channelRoute();
            send(paint, route, this::noRouteLeft);
        } else {
            waitForChannel(paint);
        }
    }

    private void postByChannel(Paint paint) {
        Optional<Instant> until = paint.subject.postUntil();
        Instant now = clocks.now();
        if (until.isEmpty() || !now.isBefore(until.get())) {
            noRouteLeft(paint);
        } else if (pacer.admit(paint.address.channel(), now.plus(URGENT).isAfter(until.get()))) {
            paint.subject.allowPost(now.plus(NONCE_LIFE));
            send(paint, paint.address.channelRoute(), this::noRouteLeft);
        } else {
            waitForChannel(paint);
        }
    }

    private void waitForChannel(Paint paint) {
        retries.after(paint.subject, Duration.ZERO);
        end(paint);
    }

    /** Only a reply that is known to be lost is made up for by a post. */
    private void replyFailed(Paint paint) {
        if (paint.inDoubt) {
            tryLater(paint, REPLY_LIFE);
        } else {
            end(paint);
            postInChannel(paint.subject);
        }
    }

    private void noRouteLeft(Paint paint) {
        if (paint.inDoubt) {
            tryLater(paint, Duration.ZERO);
        } else {
            giveUp(paint);
        }
    }

    private void tryLater(Paint paint, Duration atLeast) {
        retries.afterFailure(paint.subject.latest(), atLeast);
        end(paint);
    }

    private void giveUp(Paint paint) {
        // A reply whose token went in a crash may well be on show, so only one that is known to be lost counts here.
        if (!paint.address.isPosted() && paint.subject.postUntil().isPresent()) {
            paint.subject.neverPosted();
        }
        paint.subject.setBacklog(Optional.empty());
        end(paint);
    }

    private void send(Paint paint, Route route, Consumer<Paint> nextRoute) {
        transport.send(
                route,
                paint.subject.body(),
                outcome -> lanes.run(
                        paint.address.channel(), () -> step(paint, () -> follow(paint, route, outcome, nextRoute))));
    }

    /** The step after each outcome. */
    private void follow(Paint paint, Route route, Outcome outcome, Consumer<Paint> nextRoute) {
        long key = paint.address.key();
        if (outcome instanceof Landed landed) {
            landed(paint, route, landed);
        } else if (outcome instanceof TryAfter later && !(route instanceof Route.Callback)) {
            tryLater(paint, later.pause());
        } else if (outcome == Failure.CONTENT_REFUSED && !paint.simplified && paint.subject.simplify()) {
            paint.simplified = true;
            send(paint, route, nextRoute);
        } else if (outcome == Failure.UNKNOWN) {
            paint.inDoubt = true;
            doubt(paint);
            // The token of a reply that was to replace a message does not reach that message.
            if (route instanceof Route.Callback callback
                    && (callback.answer() == Answer.EDIT || paint.address.openedBy(callback.interaction()))) {
                tokens.putIfAbsent(key, callback.interaction().token());
            }
            nextRoute.accept(paint);
        } else if (outcome == Failure.ROUTE_CLOSED || route instanceof Route.Callback) {
            if (route instanceof Route.TokenEdit closed) {
                tokens.remove(key, closed.token());
            }
            nextRoute.accept(paint);
        } else {
            if (outcome == Failure.CHANNEL_GONE) {
                paint.subject.channelGone();
            } else if (outcome == Failure.MESSAGE_GONE) {
                paint.subject.messageGone();
            }
            giveUp(paint);
        }
    }

    private void doubt(Paint paint) {
        versionsInDoubt.merge(paint.address.id(), paint.subject.version(), Math::min);
    }

    private void landed(Paint paint, Route route, Landed landed) {
        boolean newMessage = !paint.address.isPosted()
                || (route instanceof Route.Callback callback && callback.answer() == Answer.REPLY);
        if (route instanceof Route.Callback callback) {
            tokens.put(
                    newMessage ? landed.message() : paint.address.key(),
                    callback.interaction().token());
            // If the id of a first message cannot be stored now, this token finds it again.
            if (!paint.address.isPosted()) {
                tokens.put(paint.address.key(), callback.interaction().token());
            }
        } else if (route instanceof Route.TokenEdit edit && newMessage) {
            tokens.put(landed.message(), edit.token());
        } else if (newMessage) {
            unstoredPosts.put(paint.address.id(), landed);
        }
        Subject subject = newMessage ? paint.subject.postedAs(landed) : paint.subject;
        // A post may have been answered with an earlier one that had the same nonce.
        boolean exact = !(route instanceof Route.ChannelPost) || subject.version() == 0;
        if (exact) {
            subject.shown();
        }
        if (exact && versionsInDoubt.getOrDefault(paint.address.id(), Integer.MAX_VALUE) >= subject.version()) {
            subject.setBacklog(Optional.empty());
        } else {
            retries.after(subject, exact ? DOUBT : Duration.ZERO);
        }
        end(paint);
        if (newMessage) {
            tokens.remove(paint.address.id());
            unstoredPosts.remove(paint.address.id());
            Optional.of(subject.latest())
                    .filter(latest -> latest.version() > paint.subject.version()
                            && latest.backlog().isPresent())
                    .ifPresent(this::reconcile);
        }
    }

    /** A step that fails leaves the row behind, for the sweep to find. */
    private void step(Paint paint, Runnable step) {
        try {
            step.run();
        } catch (RuntimeException e) {
            end(paint);
            throw e;
        }
    }

    private void end(Paint paint) {
        if (inFlight.remove(paint.address.key(), paint)) {
            paint.waiting.forEach(click -> serve(click, click.subject()::latest));
            Optional.ofNullable(paint.owed).ifPresent(this::reconcile);
        }
    }
}
