package tictactoe.match;

import java.util.Optional;
import tictactoe.common.Refusal;
import tictactoe.lineup.BotChoice;
import tictactoe.lineup.EngineName;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.RefusalView;
import tictactoe.rules.Variant;
import tictactoe.text.GameText;
import tictactoe.text.Words;

/** An engine was asked to play a board that it does not. */
public record WrongBoard(EngineName engine, Variant variant) implements RefusalView.Drawn {
    public static Optional<Refusal> check(BotChoice botChoice, Variant variant) {
        return botChoice instanceof EngineName engine && !engine.plays(variant)
                ? Optional.of(new WrongBoard(engine, variant))
                : Optional.empty();
    }

    @Override
    public MessageBody body(Words words) {
        return MessageBody.of(new GameText(words, variant).wrongBoard(engine));
    }
}
