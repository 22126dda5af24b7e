package tictactoe.platform.outbox;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tictactoe.platform.discord.Caller;
import tictactoe.platform.discord.Courier;
import tictactoe.platform.discord.Transport.Landed;

/** What this process knows of a stored message, beyond its row. It belongs to the channel's lane, and may be lost. */
final class MessageState {
    /** For so long, a request of unknown fate may still land on top of a later one. */
    static final Duration DOUBT = Duration.ofSeconds(15);

    /**
     * An interaction's way to edit a message.
     *
     * @param message 0 for a first reply of unknown fate
     */
    record Token(String value, long message, Instant since) {}

    /** What is to run, one at a time, when nothing is in flight. */
    final Deque<Runnable> waiting = new ArrayDeque<>(0);
    /** Those whose clicks were deferred, and who have yet to see what came of them. */
    final List<Caller> deferred = new ArrayList<>(0);
    /** Only a new message is sent beside another paint. */
    int paintsInFlight;

    int newestInFlight;

    /** How many answers have tried to make it anew. */
    int replies;
    /** To be painted once nothing else is in flight or waiting. */
    @Nullable
    Subject owed;

    @Nullable
    Token token;
    /** A new message, until the database has taken its id. */
    @Nullable
    Landed unstored;
    /** The row says that a message may have been made, but this process knows better. */
    boolean knownUnmade;

    private int versionInDoubt;
    private Instant doubtEnds = Instant.EPOCH;

    boolean isBusy() {
        return paintsInFlight > 0;
    }

    Optional<Token> tokenFor(long message, Instant now) {
        return token != null
                        && token.message() == message
                        && now.isBefore(token.since().plus(Courier.TOKEN_LIFE))
                ? Optional.of(token)
                : Optional.empty();
    }

    void doubt(int version, Instant now) {
        versionInDoubt = now.isBefore(doubtEnds) ? Math.min(versionInDoubt, version) : version;
        doubtEnds = now.plus(DOUBT);
    }

    /** Whether an older version may yet land on top of this one. */
    boolean mayBeOverwritten(int version, Instant now) {
        return now.isBefore(doubtEnds) && versionInDoubt < version;
    }
}
