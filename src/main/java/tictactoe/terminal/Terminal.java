package tictactoe.terminal;

import java.time.InstantSource;
import java.util.Collection;
import java.util.Optional;
import java.util.random.RandomGenerator;
import tictactoe.engine.EngineName;
import tictactoe.engine.Engines;
import tictactoe.engine.Level;
import tictactoe.engine.Mind;
import tictactoe.rules.GridPosition;
import tictactoe.rules.History;
import tictactoe.rules.Notation;
import tictactoe.rules.Variant;
import tictactoe.text.Narrator;
import tictactoe.text.Picture;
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

    Narrator narrator(Variant variant) {
        return new Narrator(words, variant);
    }

    /** Whether one of these does not play the board, in which case the reason has been told. */
    boolean refuses(Collection<? extends Mind> minds, Variant variant) {
        Optional<EngineName> unfit =
                minds.stream().filter(mind -> !mind.plays(variant)).findFirst().map(EngineName.class::cast);
        unfit.ifPresent(engine -> err.say(narrator(variant).wrongBoard(engine)));
        return unfit.isPresent();
    }

    /** Draws the board, with the names of its free cells beside it. */
    void show(History history) {
        String picture = Picture.of(history.position(), out.symbols());
        out.skipLine();
        out.say(
                history.position() instanceof GridPosition position && !position.isOver()
                        ? Chart.beside(picture, Chart.of(position, cell -> Notation.name(history.variant(), cell)))
                        : picture);
        out.skipLine();
    }
}
