package tictactoe.terminal;

import java.time.InstantSource;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import tictactoe.lineup.BotChoice;
import tictactoe.lineup.EngineName;
import tictactoe.lineup.Engines;
import tictactoe.lineup.Level;
import tictactoe.rules.History;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.rules.Variant;
import tictactoe.text.BoardPicture;
import tictactoe.text.GameText;
import tictactoe.text.Words;

/**
 * What the terminal commands work with.
 *
 * @param difficulty the level to play at when none is asked for
 */
public record Terminal(
        Keyboard in,
        Screen out,
        Screen err,
        Words words,
        Engines engines,
        Level difficulty,
        InstantSource clock,
        RandomGenerator chance) {

    GameText gameText(Variant variant) {
        return new GameText(words, variant);
    }

    /** Whether one of these does not play the board, in which case the reason has been told. */
    boolean refuses(Collection<? extends BotChoice> botChoices, Variant variant) {
        Optional<EngineName> unfit = botChoices.stream()
                .filter(botChoice -> !botChoice.plays(variant))
                .findFirst()
                .map(EngineName.class::cast);
        unfit.ifPresent(engine -> err.say(gameText(variant).wrongBoard(engine)));
        return unfit.isPresent();
    }

    /** Draws the board, with the names of its free cells beside it. */
    void show(History history) {
        show(history, gameText(history.variant()).nextToGo(history.position(), Mark::name));
    }

    void show(History history, Optional<String> note) {
        Position position = history.position();
        String picture = BoardPicture.of(history, out.symbols()).plain();
        out.skipLine();
        out.say(words.direction()
                .grid(position.endsTheGame() ? picture : Chart.beside(picture, Chart.key(position, Mark::name))));
        note.ifPresent(out::say);
        out.skipLine();
    }

    /** Asks a player for a line. Empty, after a goodbye, if they quit or the input ends. */
    Optional<String> ask(String player) {
        out.prompt(words.say("terminal.your-move", Map.of("player", player)));
        Optional<String> line = in.line();
        if (line.isEmpty()) {
            out.skipLine();
            out.say(words.say("terminal.goodbye"));
        } else if (line.get().strip().equalsIgnoreCase("quit")) {
            out.say(words.say("terminal.quit"));
            return Optional.empty();
        }
        return line;
    }
}
