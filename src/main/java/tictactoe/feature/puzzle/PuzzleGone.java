package tictactoe.feature.puzzle;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import tictactoe.platform.discord.ButtonHandler;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.PendingInteraction;
import tictactoe.platform.discord.RefusalView;
import tictactoe.text.Words;

/** For a button that leads to no puzzle: one of practice, or one that the bot never made. */
record PuzzleGone() implements RefusalView.Drawn {
    /** A handler for the ids that can be read. Any other gets this refusal. */
    static <T> ButtonHandler unless(Function<ButtonId, Optional<T>> read, BiConsumer<PendingInteraction, T> handler) {
        return (interaction, id) -> read.apply(id)
                .ifPresentOrElse(
                        target -> handler.accept(interaction, target), () -> interaction.refuse(new PuzzleGone()));
    }

    @Override
    public MessageBody body(Words words) {
        return MessageBody.of(
                words.say("refusal.puzzle-gone"), List.of(PuzzleAction.newRun(ButtonStyle.PRIMARY, words)));
    }
}
