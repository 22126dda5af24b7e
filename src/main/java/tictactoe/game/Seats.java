package tictactoe.game;

import java.util.Optional;
import java.util.function.UnaryOperator;
import tictactoe.lineup.Rung;
import tictactoe.rules.Mark;
import tictactoe.rules.Variant;

/** The two players of a game. */
public record Seats(Seat x, Seat o) {
    /** Seats one player on the given side and the other opposite. */
    public static Seats with(Seat player, Mark side, Seat other) {
        return side == Mark.X ? new Seats(player, other) : new Seats(other, player);
    }

    public Seat of(Mark mark) {
        return mark == Mark.X ? x : o;
    }

    Optional<Mark> markOf(long member) {
        Seat seat = new Seat.Member(member);
        if (x.equals(seat)) {
            return Optional.of(Mark.X);
        }
        return o.equals(seat) ? Optional.of(Mark.O) : Optional.empty();
    }

    public Optional<Long> memberAt(Mark mark) {
        return of(mark) instanceof Seat.Member member ? Optional.of(member.id()) : Optional.empty();
    }

    public Optional<Seat.Bot> bot() {
        if (x instanceof Seat.Bot bot) {
            return Optional.of(bot);
        }
        return o instanceof Seat.Bot bot ? Optional.of(bot) : Optional.empty();
    }

    public boolean hasErased() {
        return x instanceof Seat.Erased || o instanceof Seat.Erased;
    }

    Seats withBot(UnaryOperator<Seat.Bot> change) {
        return new Seats(
                x instanceof Seat.Bot bot ? change.apply(bot) : x, o instanceof Seat.Bot bot ? change.apply(bot) : o);
    }

    Seats forRematch(Optional<Rung> newRung, Variant board) {
        return new Seats(o, x)
                .withBot(bot -> Seat.Bot.at(newRung.isPresent() ? newRung.get() : bot.botChoice(), board));
    }
}
