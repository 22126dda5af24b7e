package tictactoe.discord.view;

import java.util.Map;
import tictactoe.game.Seat;
import tictactoe.game.Seats;
import tictactoe.rules.Mark;

/** How a game's players are shown: as mentions, never as names that they typed. */
record Players(Seats seats, Look look) {
    String name(Mark mark) {
        return seats.memberAt(mark)
                .map(Markup::member)
                .orElseGet(() ->
                        seats.of(mark) instanceof Seat.Bot ? "🤖" : look.words().say("board.erased"));
    }

    String marked(Mark mark) {
        return name(mark) + " " + look.symbols().of(mark);
    }

    String versus() {
        return look.words().say("board.versus", Map.of("x", marked(Mark.X), "o", marked(Mark.O)));
    }
}
