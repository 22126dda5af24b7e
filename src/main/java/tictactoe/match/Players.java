package tictactoe.match;

import java.util.Map;
import tictactoe.game.Ending;
import tictactoe.game.Seat;
import tictactoe.game.Seats;
import tictactoe.lineup.Rung;
import tictactoe.platform.discord.Markup;
import tictactoe.policy.Theme;
import tictactoe.rules.Mark;

/** How a game's players are shown: as mentions, never as names that they typed. */
public record Players(Seats seats, Theme theme) {

    public String name(Mark mark) {
        if (seats.of(mark) instanceof Seat.Bot bot) {
            return bot.rung().map(Rung::face).orElse("🤖");
        }
        return seats.memberAt(mark)
                .map(Markup::member)
                .orElseGet(() -> theme.words().say("board.erased"));
    }

    public String marked(Mark mark) {
        return name(mark) + " " + theme.symbols().of(mark);
    }

    public String versus() {
        return theme.words().say("board.versus", Map.of("x", marked(Mark.X), "o", marked(Mark.O)));
    }

    /** The placeholders of a text about a player who left or ran out of time. */
    public Map<String, String> inEnding(Ending ending) {
        return Map.of(
                "player", name(ending.side()), "winner", marked(ending.side().opponent()));
    }
}
