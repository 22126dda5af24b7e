package tictactoe.game;

import java.time.Instant;
import java.util.Optional;
import tictactoe.game.Refusal.Because;
import tictactoe.rules.Mark;
import tictactoe.rules.Named;
import tictactoe.rules.Variant;

/**
 * An invitation to play. It binds nobody until it is accepted.
 *
 * @param target empty if anyone may accept
 */
public record Challenge(
        long sender, Mark senderMark, Optional<Long> target, Variant variant, Status status, Instant deadline)
        implements Stage {

    public enum Status implements Named {
        WAITING("waiting"),
        DECLINED("declined"),
        WITHDRAWN("withdrawn"),
        EXPIRED("expired"),
        CANCELLED("cancelled");

        private final String id;

        Status(String id) {
            this.id = id;
        }

        @Override
        public String id() {
            return id;
        }
    }

    public static Challenge send(long sender, Mark senderMark, Optional<Long> target, Variant variant, Timing timing) {
        Instant deadline = timing.now().plus(timing.challengeTimeout());
        return new Challenge(sender, senderMark, target, variant, Status.WAITING, deadline);
    }

    public Result<Stage> accept(long member, Timing timing) {
        if (!isLive()) {
            return Result.of(this);
        }
        if (member == sender) {
            return Result.refused(Because.YOURSELF);
        }
        if (target.isPresent() && target.get() != member) {
            return Result.refused(Because.NOT_YOUR_CHALLENGE);
        }
        Seats seats = Seats.with(new Seat.Member(sender), senderMark, new Seat.Member(member));
        return Result.of(Game.start(seats, variant, Series.NEW, timing));
    }

    public Result<Stage> decline(long member) {
        return close(Status.DECLINED, target.equals(Optional.of(member)), Because.NOT_YOUR_CHALLENGE);
    }

    @Override
    public Result<Stage> leave(long member, boolean acceptsLoss, Instant now) {
        return close(Status.WITHDRAWN, member == sender, Because.NOT_THE_SENDER);
    }

    @Override
    public boolean isLive() {
        return status == Status.WAITING;
    }

    @Override
    public Challenge settled(Timing timing, Instant reachableSince) {
        if (!isLive() || timing.now().isBefore(deadline)) {
            return this;
        }
        Instant fresh = reachableSince.plus(timing.challengeTimeout());
        return fresh.isAfter(timing.now()) ? with(status, fresh) : with(Status.EXPIRED, deadline);
    }

    @Override
    public Challenge voided(Instant now) {
        return isLive() ? with(Status.CANCELLED, deadline) : this;
    }

    private Result<Stage> close(Status closed, boolean entitled, Refusal otherwise) {
        if (!isLive()) {
            return Result.of(this);
        }
        return entitled ? Result.of(with(closed, deadline)) : Result.refused(otherwise);
    }

    private Challenge with(Status nextStatus, Instant nextDeadline) {
        return new Challenge(sender, senderMark, target, variant, nextStatus, nextDeadline);
    }
}
