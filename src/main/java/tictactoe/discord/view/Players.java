package tictactoe.discord.view;

import java.util.Map;
import tictactoe.game.Seat;
import tictactoe.game.Seats;
import tictactoe.rules.Mark;

/** How a game's players are shown: as mentions, never as names that they typed. */
record Players(Seats seats, Theme theme) {
    String name(Mark mark) {
        return seats.memberAt(mark)
                .map(Markup::member)
                .orElseGet(() -> seats.of(mark) instanceof Seat.Bot
                        ? "🤖"
                        : theme.words().say("board.erased"));
    }

    String marked(Mark mark) {
        return name(mark) + " " + theme.symbols().of(mark);
    }

    String versus() {
        return theme.words().say("board.versus", Map.of("x", marked(Mark.X), "o", marked(Mark.O)));
    }
}
