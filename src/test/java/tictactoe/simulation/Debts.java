package tictactoe.simulation;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import tictactoe.platform.discord.Route;
import tictactoe.platform.discord.Transport.Failure;
import tictactoe.platform.discord.Transport.TryAfter;

/**
 * Whether the bot is to blame for a message that it owed and never brought about. It is if, after its last attempt and
 * the pause that this allows, there was a clear stretch in which it tried no more.
 */
record Debts(World world) {
    static final long NONCE_MILLIS = 120_000;

    /** Enough for changes to be gathered, and for a few of the simulation's slow sweeps. */
    static final long PATIENCE_MILLIS = 20_000;

    /** The longest pause after a request of unknown fate. */
    static final long LONGEST_RETRY_MILLIS = 60_000;

    private static final long SHORTEST_REFUSED_MILLIS = 5000;
    static final long LONGEST_REFUSED_MILLIS = Duration.ofMinutes(15).toMillis();

    /** For so long the bot waits to paint once more over a request that may yet land. */
    private static final long DOUBT_MILLIS = 15_000;

    /**
     * Something owed in a channel, between two moments.
     *
     * @param rows the ids under which it is stored
     */
    record Debt(long channel, List<Long> rows, long from, long until, List<Exchange> attempts) {
        @Override
        public String toString() {
            return "owed in %d from %s until %s, last tried by %s"
                    .formatted(
                            channel,
                            Instant.ofEpochMilli(from),
                            Instant.ofEpochMilli(until),
                            attempts.subList(Math.max(0, attempts.size() - 4), attempts.size()));
        }
    }

    /** Once a post's fate is unknown, it can be tried again only while its nonce lasts. */
    boolean couldHavePosted(Debt post, long patience) {
        long until = doubtSince(post)
                .map(since -> Math.min(post.until(), since + NONCE_MILLIS))
                .orElse(post.until());
        return hadAChance(post, until, patience, Exchange::isPost);
    }

    boolean couldHavePosted(Debt post) {
        return couldHavePosted(post, PATIENCE_MILLIS);
    }

    boolean couldHaveEdited(Debt edit) {
        return hadAChance(edit, edit.until(), PATIENCE_MILLIS, request -> !request.isPost());
    }

    /** Since when the bot cannot have known whether Discord made it. */
    Optional<Long> doubtSince(Debt post) {
        List<Long> doubts = new ArrayList<>();
        for (Exchange attempt : post.attempts()) {
            if (isInDoubt(attempt)) {
                doubts.add(attempt.sentAt);
            } else if (attempt.route instanceof Route.TokenEdit && attempt.outcome == Failure.ROUTE_CLOSED) {
                // The token has said that the reply was lost.
                doubts.clear();
            }
        }
        post.rows().forEach(row -> world.writes.firstMishapOf(row).ifPresent(doubts::add));
        return doubts.stream().min(Long::compare);
    }

    /** Only its token can find a reply again. A crash loses that, and a write that fails is answered with an apology. */
    boolean isReplyBeyondReach(long interaction, Debt reply) {
        Interaction opener = world.discord.interactions.get(interaction);
        if (opener == null || reply.from() - opener.madeAt >= Interaction.ANSWER_MILLIS) {
            return false;
        }
        return reply.rows().stream()
                        .anyMatch(row -> world.writes.firstMishapOf(row).isPresent())
                || reply.attempts().stream()
                        .anyMatch(attempt ->
                                !attempt.isPost() && isInDoubt(attempt) && attempt.sender.crashedAt() < reply.until());
    }

    private boolean isInDoubt(Exchange attempt) {
        if (attempt.outcome == null || (attempt.outcome == Failure.UNKNOWN && !attempt.inAnnouncedOutage)) {
            return true;
        }
        boolean overloaded = world.faults
                .all()
                .anyMatch(slow -> slow.fault() == Fault.OVERLOAD
                        && slow.from() <= attempt.answeredAt
                        && attempt.answeredAt < slow.to() + Faults.OVERLOADED_MILLIS);
        long noted = attempt.answeredAt + Writes.STEP_MILLIS + (overloaded ? Faults.OVERLOADED_MILLIS : 0);
        return attempt.sender.crashedAt() <= noted
                || world.faults
                        .all()
                        .anyMatch(down -> down.fault() == Fault.DATABASE_DOWN
                                && down.from() <= noted
                                && down.to() + Writes.STEP_MILLIS > attempt.answeredAt);
    }

    private boolean hadAChance(Debt debt, long until, long patience, Predicate<Exchange> sameQueue) {
        long from = Math.max(debt.from(), retryAt(debt));
        // Each request that was ahead of it in its channel took a second, or two if a sweep just missed its turn.
        long ahead = world.network.exchanges.stream()
                .filter(other -> other.isByChannel() && other.channel == debt.channel() && sameQueue.test(other))
                .filter(other -> other.sentAt >= from && other.sentAt < until)
                .count();
        return world.faults
                .gaps(fault -> fault.blocksChannel(debt.channel()), from, until)
                .anyMatch(gap -> gap >= patience + 2000 * ahead);
    }

    private static long retryAt(Debt debt) {
        if (debt.attempts().isEmpty()) {
            return debt.from();
        }
        Exchange last = debt.attempts().get(debt.attempts().size() - 1);
        long failing = last.answeredAt - Math.min(debt.from(), debt.attempts().get(0).sentAt);
        if (last.wasForbidden()) {
            return last.answeredAt + Math.min(LONGEST_REFUSED_MILLIS, Math.max(SHORTEST_REFUSED_MILLIS, failing));
        }
        long backoff = Math.min(LONGEST_RETRY_MILLIS, failing / 8);
        if (last.outcome instanceof TryAfter later) {
            return last.answeredAt + Math.max(backoff, later.pause().toMillis());
        }
        return Math.max(last.sentAt, last.answeredAt) + (last.outcome == Failure.UNKNOWN ? backoff : DOUBT_MILLIS);
    }
}
