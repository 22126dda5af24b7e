package tictactoe.match;

import java.util.List;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.RefusalView;
import tictactoe.text.Words;

/** The member already has this game or waiting challenge in the channel. They are offered to bring it back or leave it. */
public record Occupied(Match match) implements RefusalView.Drawn {
    @Override
    public MessageBody body(Words words) {
        Game game = match.game().orElse(null);
        if (game == null) {
            return offer("offer.waiting", BoardAction.OFFERED_WITHDRAW, "withdraw", words);
        }
        return game.canAbort()
                ? offer("offer.playing", BoardAction.OFFERED_ABORT, "abort", words)
                : offer("offer.playing", BoardAction.OFFERED_RESIGN, "resign", words);
    }

    private MessageBody offer(String key, BoardAction leave, String label, Words words) {
        return MessageBody.of(
                words.say(key) + "\n" + MatchView.link(match, words),
                List.of(
                        ButtonId.of(BoardAction.SHOW_BOARD, match.id()).button(ButtonStyle.PRIMARY, words),
                        ButtonId.of(leave, match.id()).button(ButtonStyle.DANGER, label, words)));
    }
}
