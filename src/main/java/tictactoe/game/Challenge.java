package tictactoe.game;

import java.time.Instant;
import java.util.Optional;
import tictactoe.common.Availability;
import tictactoe.common.Named;
import tictactoe.common.Refusal;
import tictactoe.common.Result;
import tictactoe.rules.Mark;
import tictactoe.rules.Variant;

/**
 * An invitation to play. It binds nobody until it is accepted.
 *
 * @param target empty if anyone may accept
 * @param sideChosen whether the sender chose their mark, which otherwise fell by lot and is kept back
 * @param lacksPings whether its game would be slow, in a place where the bot cannot call its players back
 */
public record Challenge(
        long sender,
        Mark senderMark,
        Optional<Long> target,
        Variant variant,
        Status status,
        Countdown countdown,
        boolean sideChosen,
        boolean lacksPings)
        implements Stage {

    public enum Status implements Named {
        WAITING,
        DECLINED,
        WITHDRAWN,
        EXPIRED,
        CANCELLED
    }

    public static Challenge send(long sender, Mark senderMark, Optional<Long> target, Variant variant, Timing timing) {
        Countdown countdown = Countdown.start(timing.now(), timing.challengeTimeout());
        return new Challenge(sender, senderMark, target, variant, Status.WAITING, countdown, false, false);
    }

    public Challenge withSideChosen(boolean chosen) {
        return new Challenge(sender, senderMark, target, variant, status, countdown, chosen, lacksPings);
    }

    public Challenge lackingPings(boolean lacking) {
        return new Challenge(sender, senderMark, target, variant, status, countdown, sideChosen, lacking);
    }

    /** Whether its target, who was not there in time, may send it back. */
    public boolean canBeReturned() {
        return status == Status.EXPIRED && target.isPresent();
    }

    /** The same first move, as its target would put it. */
    public First firstForTarget() {
        if (!sideChosen) {
            return First.RANDOM;
        }
        return senderMark == Mark.X ? First.OPPONENT : First.ME;
    }

    public Result<Stage> accept(long member, Timing timing) {
        if (!isLive()) {
            return Result.of(this);
        }
        if (member == sender) {
            return Result.refused(GameRefusal.YOURSELF);
        }
        if (target.isPresent() && target.get() != member) {
            return Result.refused(GameRefusal.NOT_YOUR_CHALLENGE);
        }
        Seats seats = Seats.with(new Seat.Member(sender), senderMark, new Seat.Member(member));
        return Result.of(Game.start(seats, variant, Series.NEW, timing));
    }

    public Result<Stage> decline(long member) {
        return close(Status.DECLINED, target.equals(Optional.of(member)), GameRefusal.NOT_YOUR_CHALLENGE);
    }

    @Override
    public Result<Stage> leave(long member, boolean acceptsLoss, Instant now) {
        return close(Status.WITHDRAWN, member == sender, GameRefusal.NOT_THE_SENDER);
    }

    @Override
    public boolean isLive() {
        return status == Status.WAITING;
    }

    /** A challenge costs nothing when it expires, so its clock does not wait for it to show. */
    @Override
    public Challenge withClockApplied(Timing timing, Availability availability, Optional<Instant> shownAt) {
        return isLive()
                ? countdown
                        .through(availability, timing.challengeTimeout())
                        .map(actual -> with(status, countdown.correctedTo(actual)))
                        .orElseGet(() -> with(Status.EXPIRED, countdown))
                : this;
    }

    @Override
    public Challenge voided(Instant now) {
        return isLive() ? with(Status.CANCELLED, countdown) : this;
    }

    private Result<Stage> close(Status closed, boolean entitled, Refusal otherwise) {
        if (!isLive()) {
            return Result.of(this);
        }
        return entitled ? Result.of(with(closed, countdown)) : Result.refused(otherwise);
    }

    private Challenge with(Status nextStatus, Countdown nextCountdown) {
        return new Challenge(sender, senderMark, target, variant, nextStatus, nextCountdown, sideChosen, lacksPings);
    }
}
