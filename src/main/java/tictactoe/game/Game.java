package tictactoe.game;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import tictactoe.common.Availability;
import tictactoe.common.Result;
import tictactoe.engine.Decision;
import tictactoe.game.Ending.Cause;
import tictactoe.game.Ending.Rematch;
import tictactoe.lineup.Level;
import tictactoe.lineup.Rung;
import tictactoe.rules.History;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.rules.Variant;
import tictactoe.rules.WinSearch;

/**
 * A game, live or finished. A request made from an out-of-date board is no mistake to refuse: it gives the game back
 * unchanged, to be shown as it is now.
 *
 * @param turn rises whenever the position changes, which tells a current click from a stale one
 * @param series the score before this game
 */
public record Game(Seats seats, History history, int turn, Countdown countdown, Series series, Optional<Ending> ending)
        implements Stage {
    private static final int UNSHOWN_TIMEOUTS = 3;

    public static Game start(Seats seats, Variant variant, Series series, Timing timing) {
        return new Game(seats, History.empty(variant), 0, timing.countdownFor(seats.x()), series, Optional.empty());
    }

    public Position position() {
        return history.position();
    }

    @Override
    public Variant variant() {
        return history.variant();
    }

    @Override
    public boolean isLive() {
        return ending.isEmpty();
    }

    /** Until both sides have moved, leaving costs nothing. */
    public boolean canAbort() {
        return history.length() < 2;
    }

    public Optional<Seat.Bot> botToMove() {
        return isLive() && seatToMove() instanceof Seat.Bot bot ? Optional.of(bot) : Optional.empty();
    }

    /** The score of the series, this game included. */
    public Series score() {
        return ending.filter(Ending::counts)
                .map(end -> series.plus(end.winner()))
                .orElse(series);
    }

    /** Between two members, a move must be fair as well as legal. */
    public boolean allows(int cell) {
        return position().allows(cell) && (seats.bot().isPresent() || position().isFair(cell));
    }

    public Result<Game> play(long member, int seenTurn, int cell, Timing timing) {
        return onTurn(member, seenTurn, () -> {
            if (allows(cell)) {
                return Result.of(advance(seats, history.play(cell), timing));
            }
            return Result.refused(position().allows(cell) ? GameRefusal.UNFAIR_OPENING : GameRefusal.CELL_UNAVAILABLE);
        });
    }

    /** Changes nothing, but only the player to move may do it. */
    public Result<Game> browse(long member, int seenTurn) {
        return onTurn(member, seenTurn, () -> Result.of(this));
    }

    public Game botPlays(Decision decision, Timing timing) {
        return advance(seats.withBot(bot -> bot.moved(decision)), history.play(decision.cell()), timing);
    }

    /** Marks the game as assisted, if the member may have a hint now. */
    public Result<Game> takeHint(long member) {
        return againstBot(
                member,
                mark -> mark == position().turn()
                        ? Result.of(with(seats.withBot(Seat.Bot::hinted)))
                        : Result.refused(GameRefusal.NOT_YOUR_TURN));
    }

    /** Whether the bot's opponent has a move to take back. */
    public boolean canUndo() {
        return history.length() > (seats.x() instanceof Seat.Bot ? 1 : 0);
    }

    /** Takes back the member's last move, and the bot's answer if it has made one. */
    public Result<Game> undo(long member, int seenTurn, Timing timing) {
        return againstBot(member, mark -> {
            if (seenTurn != turn) {
                return Result.of(this);
            }
            int kept = history.length() - (mark == position().turn() ? 2 : 1);
            return canUndo()
                    ? Result.of(advance(seats.withBot(Seat.Bot::undone), history.upTo(kept), timing))
                    : Result.refused(GameRefusal.NOTHING_TO_UNDO);
        });
    }

    public Game withLevel(Level level) {
        boolean botHasMoved = history.length() > (seats.x() instanceof Seat.Bot ? 0 : 1);
        return isLive() ? with(seats.withBot(bot -> bot.switchedTo(Rung.of(level, variant()), botHasMoved))) : this;
    }

    @Override
    public Result<Stage> leave(long member, boolean acceptsLoss, Instant now) {
        return asPlayer(member, mark -> {
                    if (canAbort()) {
                        return Result.of(end(Cause.ABORTED, mark, now));
                    }
                    // An Abort that crossed the opponent's first move must not turn into a loss.
                    return Result.of(acceptsLoss ? end(Cause.RESIGNED, mark, now) : this);
                })
                .map(Stage.class::cast);
    }

    @Override
    public boolean isTimed() {
        return isLive() || ending.flatMap(end -> end.rematch().asker()).isPresent();
    }

    @Override
    public Game withClockApplied(Timing timing, Availability availability, Optional<Instant> shownAt) {
        if (!isLive() && isTimed()) {
            return countdown
                    .through(availability, timing.challengeTimeout())
                    .map(actual -> with(countdown.correctedTo(actual)))
                    .orElseGet(() -> with(Rematch.OPEN));
        }
        if (!isLive() || botToMove().isPresent()) {
            return this;
        }
        if (shownAt.isEmpty()) {
            return timing.now().isBefore(deadline()) ? this : stillUnshown(timing, availability);
        }
        return countdown
                .startingAt(shownAt.get(), timing.moveTimeout())
                .through(availability, timing.moveTimeout())
                .map(actual -> with(countdown.correctedTo(actual)))
                .orElseGet(() -> end(outOfTime(timing), position().turn(), timing.now()));
    }

    @Override
    public Game failed(Instant now) {
        return isLive() ? end(Cause.FAULT, position().turn(), now) : this;
    }

    @Override
    public Game voided(Instant now) {
        return isLive() ? end(Cause.VOIDED, position().turn(), now) : this;
    }

    /** A player presses Rematch. The bot always agrees; a member must press too, in the time that a challenge has. */
    public Result<Game> askRematch(long member, Timing timing) {
        Optional<Mark> mark = seats.markOf(member);
        if (mark.isEmpty()) {
            return Result.refused(GameRefusal.NOT_YOUR_GAME);
        }
        if (ending.isEmpty()) {
            return Result.refused(GameRefusal.STILL_PLAYING);
        }
        if (seats.hasErased()) {
            return Result.refused(GameRefusal.RIVAL_ERASED);
        }
        if (isPutAside()) {
            return Result.refused(whyOver());
        }
        Rematch rematch = ending.get().rematch();
        if (rematch == Rematch.STARTED) {
            return Result.refused(GameRefusal.REMATCH_STARTED);
        }
        if (rematch.asker().equals(mark)) {
            return Result.refused(GameRefusal.REMATCH_ASKED);
        }
        if (seats.bot().isPresent() || rematch != Rematch.OPEN) {
            return Result.of(with(Rematch.STARTED));
        }
        return Result.of(
                with(Rematch.askedBy(mark.get())).with(Countdown.start(timing.now(), timing.challengeTimeout())));
    }

    /** Whether running out of time would only put the game aside. */
    public boolean waitsForPlayer(boolean clockChosen) {
        return seats.bot().isPresent() && !clockChosen;
    }

    public boolean isPutAside() {
        return ending.filter(end -> end.cause() == Cause.PUT_ASIDE).isPresent();
    }

    /** Its player presses Resume, which uses this game up. Play goes on in {@link #resumed}. */
    public Result<Game> askResume(long member) {
        if (seats.markOf(member).isEmpty()) {
            return Result.refused(GameRefusal.NOT_YOUR_GAME);
        }
        if (!isPutAside() || hasRematch(Rematch.STARTED)) {
            return Result.refused(isLive() ? GameRefusal.STILL_PLAYING : whyOver());
        }
        return Result.of(with(Rematch.STARTED));
    }

    /** The same game, live again and with a whole clock. */
    public Game resumed(Timing timing) {
        return new Game(seats, history, turn, timing.countdownFor(seatToMove()), series, Optional.empty());
    }

    @Override
    public GameRefusal whyOver() {
        if (!isPutAside()) {
            return GameRefusal.ALREADY_OVER;
        }
        return hasRematch(Rematch.STARTED) ? GameRefusal.RESUMED : GameRefusal.PUT_ASIDE;
    }

    public boolean hasRematch(Rematch state) {
        return ending.filter(end -> end.rematch() == state).isPresent();
    }

    /** The rung to offer after a result against the bot: the one above, or after a loss the one below. */
    public Optional<Rung> nextRung() {
        if (ending.filter(Ending::counts).isEmpty()) {
            return Optional.empty();
        }
        Seat.Bot bot = seats.bot().orElse(null);
        if (bot == null || bot.rung().isEmpty()) {
            return Optional.empty();
        }
        Rung shown = bot.rung().get();
        // A level that was lowered after the bot's last move is not the one that was held or beaten.
        return botHasWon()
                ? shown.step(-1)
                : bot.easiest()
                        .filter(counted -> counted.number() > shown.number())
                        .orElse(shown)
                        .step(1);
    }

    public boolean botHasLost() {
        return ending.flatMap(Ending::winner)
                .filter(winner -> seats.of(winner.opponent()) instanceof Seat.Bot)
                .isPresent();
    }

    public boolean botHasWon() {
        return ending.flatMap(Ending::winner)
                .filter(winner -> seats.of(winner) instanceof Seat.Bot)
                .isPresent();
    }

    /** The next game of the series, with sides swapped. */
    public Game rematch(Optional<Rung> newRung, Timing timing) {
        return start(seats.forRematch(newRung, variant()), variant(), score().swapped(), timing);
    }

    private Result<Game> asPlayer(long member, Function<Mark, Result<Game>> request) {
        if (!isLive()) {
            return Result.of(this);
        }
        return seats.markOf(member).map(request).orElse(Result.refused(GameRefusal.NOT_YOUR_GAME));
    }

    private Result<Game> onTurn(long member, int seenTurn, Supplier<Result<Game>> request) {
        return asPlayer(member, mark -> {
            if (seenTurn != turn) {
                return Result.of(this);
            }
            return mark == position().turn() ? request.get() : Result.refused(GameRefusal.NOT_YOUR_TURN);
        });
    }

    private Result<Game> againstBot(long member, Function<Mark, Result<Game>> request) {
        return seats.bot().isPresent() ? asPlayer(member, request) : Result.refused(GameRefusal.ONLY_AGAINST_BOT);
    }

    private Seat seatToMove() {
        return seats.of(position().turn());
    }

    private Cause outOfTime(Timing timing) {
        if (waitsForPlayer(timing.clockChosen())) {
            return Cause.PUT_ASIDE;
        }
        if (canAbort()) {
            return Cause.ABANDONED;
        }
        return WinSearch.canWin(position().turn().opponent(), position()) ? Cause.TIMED_OUT : Cause.DRAW;
    }

    /** Nobody loses on a turn that did not show. It gets a later deadline, and in the end is called off. */
    private Game stillUnshown(Timing timing, Availability availability) {
        Duration whole = timing.moveTimeout();
        Optional<Countdown> patience = Countdown.start(countdown.since(), whole.multipliedBy(UNSHOWN_TIMEOUTS))
                .through(availability, whole);
        if (patience.isEmpty()) {
            return voided(timing.now());
        }
        Instant next =
                Collections.min(List.of(patience.get().deadline(), timing.now().plus(whole)));
        return next.isAfter(timing.now()) ? with(new Countdown(countdown.since(), next)) : this;
    }

    private Game advance(Seats nextSeats, History next, Timing timing) {
        Position after = next.position();
        Game game = new Game(nextSeats, next, turn + 1, timing.countdownFor(seats.of(after.turn())), series, ending);
        if (!after.endsTheGame()) {
            return game;
        }
        return after.win()
                .map(win -> game.end(Cause.LINE, win.winner(), timing.now()))
                .orElseGet(() -> game.end(Cause.DRAW, after.turn().opponent(), timing.now()));
    }

    private Game end(Cause cause, Mark side, Instant now) {
        return with(new Ending(cause, side, now, Rematch.OPEN));
    }

    private Game with(Rematch next) {
        return with(ending.orElseThrow().with(next));
    }

    private Game with(Countdown next) {
        return new Game(seats, history, turn, next, series, ending);
    }

    private Game with(Ending end) {
        return new Game(seats, history, turn, countdown, series, Optional.of(end));
    }

    private Game with(Seats nextSeats) {
        return new Game(nextSeats, history, turn, countdown, series, ending);
    }
}
