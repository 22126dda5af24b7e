package tictactoe.feature.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.MessageBody;
import tictactoe.text.Words;

/** What a player is asked before leaving, since one slip of a finger should cost neither a rating nor points. */
enum LeaveQuestion {
    ABORT(PlayAction.CONFIRM_ABORT),
    RESIGN(PlayAction.CONFIRM_RESIGN);

    private final PlayAction confirm;

    LeaveQuestion(PlayAction confirm) {
        this.confirm = confirm;
    }

    /** Empty if leaving this way costs neither. An Abort that comes too late does nothing at all. */
    Optional<MessageBody> about(Match match, Words words) {
        List<String> costs = new ArrayList<>();
        boolean tooLate = this == ABORT && match.game().filter(Game::canAbort).isEmpty();
        if (match.terms().leavingForfeits() && !tooLate) {
            costs.add(words.say("leave.forfeits"));
        }
        if (this == RESIGN && match.isRated()) {
            costs.add(words.say("resign.ask"));
        }
        if (costs.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(MessageBody.of(
                String.join("\n", costs),
                List.of(ButtonId.of(confirm, match.id()).button(ButtonStyle.DANGER, "confirm", words))));
    }
}
