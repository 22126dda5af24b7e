package tictactoe.platform.outbox;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tictactoe.platform.discord.Backoff;
import tictactoe.platform.discord.Caller;
import tictactoe.platform.discord.Courier;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.Route;
import tictactoe.platform.discord.Route.Callback.Answer;
import tictactoe.platform.discord.Transport;
import tictactoe.platform.discord.Transport.Failure;
import tictactoe.platform.discord.Transport.Landed;
import tictactoe.platform.discord.Transport.Outcome;
import tictactoe.platform.discord.Transport.TryAfter;
import tictactoe.platform.outbox.MessageState.Token;
import tictactoe.platform.outbox.OutboxStore.Urgency;
import tictactoe.platform.outbox.Subject.Report;

/**
 * One try to show one version: by the click, then by a token, then through the channel.
 *
 * <p>A request that could make a message has one of three fates: made, known not to be made, or unknown. So that a crash
 * counts as the last, the row is marked as in doubt before the request goes, and cleared once it is known to have
 * failed. In doubt, a post is repeated only while its nonce lasts. Otherwise it is owed while it is worth posting.
 */
final class Paint {
    /** An edit that has been failing for so long waits for somebody to ask. */
    static final Duration GIVE_UP = Duration.ofDays(1);

    private static final Logger LOG = LoggerFactory.getLogger(Paint.class);
    private static final Duration NONCE_LIFE = Duration.ofMinutes(2);
    /** A reply has no nonce, so no post can safely follow one of unknown fate. */
    private static final Instant NO_NONCE = Instant.EPOCH;
    /** If a token has to wait longer than this, the channel is the quicker way. */
    private static final Duration TOKEN_PATIENCE = Duration.ofSeconds(5);

    private final Outbox outbox;
    private final Account account;
    private final MessageState state;
    private final Subject subject;
    private final Address address;
    /** The deferred clicks that this paint answers. */
    private final List<Caller> deferred;

    private MessageBody drawn = MessageBody.NONE;
    private boolean mayHaveLanded;
    /** Whether no request before this one can have made a message. */
    private boolean isFirst;

    private boolean ended;

    Paint(Outbox outbox, MessageState state, Subject subject) {
        this.outbox = outbox;
        this.account = outbox.account;
        this.state = state;
        this.subject = subject;
        this.address = subject.address();
        this.deferred = List.copyOf(state.deferred);
    }

    /** A step that fails leaves the row behind, for the sweep to find. */
    void step(Runnable step) {
        try {
            step.run();
        } catch (RuntimeException e) {
            end();
            throw e;
        }
    }

    void asReply(Caller caller) {
        state.replies++;
        if (!address.isPosted()) {
            openDoubt(NO_NONCE);
        }
        String token = caller.interaction().token();
        Answer reply = address.isPrivate() ? Answer.EPHEMERAL_REPLY : Answer.REPLY;
        outbox.courier.answer(caller, reply, this::draw, onLane(outcome -> {
            if (outcome instanceof Landed landed) {
                made(landed, Optional.of(token), !drawn.isCutWhenNew());
            } else if (!isFirst) {
                end();
            } else if (outcome == Failure.UNKNOWN) {
                keep(token, address.message());
                retry(Courier.ANSWER_LIFE);
            } else {
                clearDoubt();
                byChannel();
            }
        }));
    }

    void asEdit(Caller caller) {
        String token = caller.interaction().token();
        outbox.courier.answer(caller, Answer.EDIT, this::draw, onLane(outcome -> {
            if (outcome instanceof Landed) {
                keep(token, address.message());
                shown(address);
                return;
            }
            if (outcome == Failure.UNKNOWN) {
                noteUnknown();
                if (state.tokenFor(address.message(), now()).isEmpty()) {
                    keep(token, address.message());
                }
            }
            byToken();
        }));
    }

    void byToken() {
        Token token = state.tokenFor(address.message(), now()).orElse(null);
        if (state.unstored != null) {
            store(state.unstored, Optional.empty());
            paintAgain();
        } else if (token == null) {
            byChannel();
        } else if (!address.isPosted() && now().isBefore(token.since().plus(Courier.ANSWER_LIFE))) {
            end();
        } else {
            send(new Route.TokenEdit(token.value()), outcome -> afterToken(token, outcome));
        }
    }

    private void afterToken(Token token, Outcome outcome) {
        if (outcome instanceof Landed landed && !address.isPosted()) {
            made(landed, Optional.of(token.value()), true);
        } else if (outcome instanceof Landed) {
            shown(address);
        } else if (outcome instanceof TryAfter limit) {
            if (address.isPosted()
                    && address.hasChannelRoute()
                    && limit.scope() == Transport.Scope.ROUTE
                    && limit.pause().compareTo(TOKEN_PATIENCE) > 0) {
                drop(token);
                byChannel();
            } else {
                retry(limit.pause());
            }
        } else if (outcome == Failure.UNKNOWN) {
            noteUnknown();
            byChannel();
        } else if (outcome == Failure.ROUTE_CLOSED) {
            drop(token);
            if (!address.isPosted()) {
                clearDoubt();
            }
            byChannel();
        } else {
            giveUp(outcome);
        }
    }

    private void byChannel() {
        if (!address.isPosted()) {
            post();
        } else if (!address.hasChannelRoute()) {
            noRouteLeft();
        } else if (outbox.pacer.admit(address, subject.urgency())) {
            send(
                    subject.isRetracted()
                            ? new Route.ChannelDelete(address.channel(), address.message())
                            : new Route.ChannelEdit(address.channel(), address.message()),
                    this::afterEdit);
        } else {
            waitForChannel();
        }
    }

    private void afterEdit(Outcome outcome) {
        if (outcome instanceof Landed) {
            shown(address);
        } else if (outcome instanceof TryAfter limit) {
            outbox.pacer.hold(address, limit.pause());
            retry(limit.pause());
        } else if (outcome == Failure.UNKNOWN) {
            noteUnknown();
            retry(Duration.ZERO);
        } else if (outcome == Failure.ROUTE_CLOSED) {
            logRefusal("edit");
            noRouteLeft();
        } else {
            giveUp(outcome);
        }
    }

    private void post() {
        Optional<Instant> doubt =
                state.knownUnmade ? Optional.empty() : account.store().doubt(address.book(), address.id());
        // A private message is given up for lost only if it had one reply, since a token speaks for no other.
        if (doubt.equals(Optional.of(NO_NONCE)) || (address.isPrivate() && state.replies > 1)) {
            // A reply may well be on show, and then its first click makes it known.
            noRouteLeft();
        } else if (!mayPost(doubt)) {
            subject.report(Report.NEVER_POSTED);
            giveUp();
        } else if (outbox.pacer.admit(address, doubt.isPresent() ? Urgency.LAPSING : subject.urgency())) {

            try {
                openDoubt(now().plus(NONCE_LIFE));
                send(new Route.ChannelPost(address.channel(), address.id()), this::afterPost);
            } catch (RuntimeException unsent) {
                state.knownUnmade = doubt.isEmpty();
                throw unsent;
            }
        } else {
            waitForChannel();
        }
    }

    private boolean mayPost(Optional<Instant> nonceEnds) {
        if (!address.hasChannelRoute()) {
            return false;
        }
        return nonceEnds.isPresent() ? now().isBefore(nonceEnds.get()) : subject.isWorthPosting(now());
    }

    private void afterPost(Outcome outcome) {
        if (outcome instanceof Landed landed) {
            // A repeat may have been answered with the message of an earlier version.
            made(landed, Optional.empty(), isFirst && !drawn.isCutWhenNew() && !drawn.namesUnpinged());
            return;
        }
        boolean inDoubt = !isFirst || outcome == Failure.UNKNOWN;
        Duration pause = outcome instanceof TryAfter limit ? limit.pause() : Duration.ZERO;
        if (outcome instanceof TryAfter) {
            outbox.pacer.hold(address, pause);
        }
        if (!inDoubt) {
            clearDoubt();
        }
        if (outcome == Failure.CHANNEL_GONE) {
            giveUp(outcome);
        } else if (inDoubt) {
            account.failed(address, Backoff.IN_DOUBT, pause);
            end();
        } else if (outcome instanceof TryAfter) {
            account.putOff(address, pause);
            end();
        } else {
            refused();
        }
    }

    private void made(Landed landed, Optional<String> token, boolean whole) {
        Optional<MessageBody> instead = landed.ephemeral() ? subject.whenHidden() : Optional.empty();
        if (instead.isPresent()) {
            outbox.retire(subject, landed.message(), token, instead.get());
            subject.report(Report.NEVER_POSTED);
            end();
            return;
        }
        try {
            store(landed, token);
        } finally {
            if (state.token == null || state.token.message() < landed.message()) {
                token.ifPresent(value -> keep(value, landed.message()));
            }
        }
        Subject latest = subject.latest();
        if (latest.address().message() != landed.message()) {
            end();
        } else if (whole) {
            // A version that came while there was no message may have found no way to show.
            state.owed = latest.address().version() > address.version() ? latest : state.owed;
            shown(address.in(landed.message()));
        } else if (subject.urgency() == Urgency.UNAWAITED) {
            account.putOff(address.in(landed.message()), Duration.ZERO);
            end();
        } else {
            paintAgain();
        }
    }

    private void store(Landed landed, Optional<String> token) {
        state.unstored = landed;
        outbox.adopt(subject, landed.message(), token);
        state.unstored = null;
    }

    private void shown(Address where) {
        state.deferred.removeAll(deferred);
        subject.report(Report.SHOWN);
        if (state.mayBeOverwritten(where.version(), now())) {
            account.putOff(where, MessageState.DOUBT);
        } else {
            account.close(where);
        }
        end();
    }

    private void paintAgain() {
        state.waiting.add(() -> outbox.changed(subject));
        end();
    }

    private void refused() {
        logRefusal("post");
        account.failed(address, Backoff.AFTER_REFUSAL, Duration.ZERO);
        subject.report(Report.REFUSED);
        end();
    }

    /** Once its row is due, waiting costs no write. */
    private void waitForChannel() {
        if (mayHaveLanded) {
            retry(Duration.ZERO);
            return;
        }
        if (!account.isDue(address)) {
            account.putOff(address, Duration.ZERO);
        }
        end();
    }

    private void noRouteLeft() {
        if (mayHaveLanded) {
            retry(Duration.ZERO);
        } else {
            giveUp();
        }
    }

    private void retry(Duration atLeast) {
        if (account.failing(address).compareTo(GIVE_UP) < 0) {
            account.failed(address, Backoff.AFTER_FAILURE, atLeast);
            end();
        } else {
            giveUp();
        }
    }

    private void giveUp(Outcome why) {
        if (why == Failure.CHANNEL_GONE) {
            subject.report(Report.CHANNEL_GONE);
        } else if (why == Failure.MESSAGE_GONE) {
            subject.report(Report.MESSAGE_GONE);
        } else if (why == Failure.THREAD_LOCKED) {
            subject.report(Report.THREAD_LOCKED);
        } else {
            deferred.forEach(outbox.courier::apologise);
        }
        giveUp();
    }

    private void giveUp() {
        state.deferred.removeAll(deferred);
        account.close(address);
        end();
    }

    private void openDoubt(Instant until) {
        if (state.knownUnmade) {
            clearDoubt();
        }
        isFirst = account.store().openDoubt(address.book(), address.id(), until);
    }

    private void clearDoubt() {
        state.knownUnmade = true;
        account.store().clearDoubt(address.book(), address.id());
        state.knownUnmade = false;
    }

    private void noteUnknown() {
        mayHaveLanded = true;
        state.doubt(address.version(), now());
    }

    private void keep(String token, long message) {
        state.token = new Token(token, message, now());
    }

    private void drop(Token token) {
        if (token.equals(state.token)) {
            state.token = null;
        }
    }

    private void logRefusal(String verb) {
        if (account.failing(address).isZero()) {
            LOG.warn(
                    "Discord does not let the bot {} its {} in channel {} of server {}",
                    verb,
                    subject.kind(),
                    address.channel(),
                    address.venue().guild());
        }
    }

    private void send(Route route, Consumer<Outcome> then) {
        outbox.courier.send(route, address.venue(), this::draw, onLane(then));
    }

    private MessageBody draw() {
        drawn = subject.draw();
        return drawn;
    }

    private Consumer<Outcome> onLane(Consumer<Outcome> then) {
        return outcome -> outbox.lanes.run(address.channel(), () -> step(() -> then.accept(outcome)));
    }

    private Instant now() {
        return outbox.clocks.now();
    }

    private void end() {
        if (!ended) {
            ended = true;
            outbox.ended(address.id(), state);
        }
    }
}
