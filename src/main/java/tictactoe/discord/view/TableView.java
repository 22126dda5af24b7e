package tictactoe.discord.view;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import tictactoe.discord.view.ButtonId.Action;
import tictactoe.game.Challenge;
import tictactoe.game.Table;
import tictactoe.text.Words;

/** A table's public message: its challenge, and later its game. */
public final class TableView {
    private TableView() {}

    /** {@code chosen} is the Ultimate board picked on a free move. Only the message holds it, not the game. */
    public static Card of(Table table, Look look, Optional<Integer> chosen) {
        return table.game()
                .map(game -> new BoardView(table, game, look, chosen).card())
                .orElseGet(() -> challenge(table.id(), table.challenge().orElseThrow(), look.words()));
    }

    /** What is left of a message once its table has been posted anew. */
    public static Card moved(Look look) {
        return Card.of(look.words().say("board.moved"));
    }

    /** What takes the place of a table that the other player would never see. */
    public static Card hidden(Words words) {
        return Card.of(words.say("board.hidden"));
    }

    private static Card challenge(long table, Challenge challenge, Words words) {
        Map<String, String> values = Map.of(
                "sender", Markup.member(challenge.sender()),
                "target", challenge.target().map(Markup::member).orElse(""),
                "board", challenge.variant().id(),
                "when", Markup.relative(challenge.deadline()));
        if (!challenge.isLive()) {
            return Card.of(words.say("challenge." + challenge.status().id(), values));
        }
        Button accept = ButtonId.of(Action.ACCEPT, table).button(ButtonStyle.SUCCESS, words);
        Button decline = ButtonId.of(Action.DECLINE, table).button(ButtonStyle.DANGER, words);
        Button withdraw = ButtonId.of(Action.WITHDRAW, table).button(ButtonStyle.SECONDARY, words);
        boolean open = challenge.target().isEmpty();
        return Card.of(
                words.say(open ? "challenge.open" : "challenge.direct", values) + "\n"
                        + words.say("challenge.terms", values),
                open ? List.of(accept, withdraw) : List.of(accept, decline, withdraw));
    }
}
