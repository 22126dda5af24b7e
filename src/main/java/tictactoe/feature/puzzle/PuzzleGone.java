package tictactoe.feature.puzzle;

import java.util.List;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.RefusalView;
import tictactoe.text.Words;

/** For a button that leads to no puzzle: one of practice, or one that the bot never made. */
record PuzzleGone() implements RefusalView.Drawn {
    @Override
    public MessageBody body(Words words) {
        return MessageBody.of(
                words.say("refusal.puzzle-gone"), List.of(PuzzleAction.newRun(ButtonStyle.PRIMARY, words)));
    }
}
