package tictactoe.terminal;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import tictactoe.lineup.BotChoice;
import tictactoe.lineup.EngineName;
import tictactoe.lineup.Engines;
import tictactoe.lineup.Level;
import tictactoe.lineup.Rung;
import tictactoe.rules.History;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.rules.Variant;
import tictactoe.text.BoardPicture;
import tictactoe.text.GameText;
import tictactoe.text.Languages;
import tictactoe.text.Symbols;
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

    /** On the standard streams. It speaks English if they cannot spell the language, which may be {@code auto}. */
    public static Terminal ofThisProcess(
            Languages languages,
            String language,
            Engines engines,
            Level difficulty,
            InstantSource clock,
            RandomGenerator chance) {
        Charset charset = charset();
        String type = System.getenv().getOrDefault("TERM", "");
        Screen out = new Screen(System.out, charset, type);
        String code = language.equals(Languages.AUTO) ? Locale.getDefault().toLanguageTag() : language;
        return new Terminal(
                Keyboard.of(System.in, charset),
                out,
                new Screen(System.err, charset, type).optional(),
                languages.find(code).filter(out::canSpell).orElseGet(languages::english),
                engines,
                difficulty,
                clock,
                chance);
    }

    GameText gameText(Variant variant) {
        return new GameText(words, variant);
    }

    /** What each of these plays as. Empty if one does not play the board, in which case the reason has been told. */
    Optional<List<BotChoice>> admit(List<Contender> contenders, Variant variant) {
        GameText text = gameText(variant);
        List<BotChoice> admitted = new ArrayList<>();
        for (Contender contender : contenders) {
            Optional<BotChoice> choice = contender.on(variant);
            if (choice.isEmpty()) {
                err.say(words.say(
                        "terminal.no-rung", Map.of("number", contender.id(), "count", Rung.countOn(variant))));
                return Optional.empty();
            }
            if (choice.get() instanceof EngineName engine && !engine.plays(variant)) {
                err.say(text.wrongBoard(engine));
                return Optional.empty();
            }
            admitted.add(choice.get());
        }
        return Optional.of(admitted);
    }

    /** A rung goes without its face where there are no emoji. */
    String name(BotChoice choice, Variant variant) {
        String name = gameText(variant).botChoice(choice);
        return choice instanceof Rung rung && !out.symbols().equals(Symbols.EMOJI)
                ? name.replace(rung.face(), "").strip()
                : name;
    }

    /** A side that a bot plays. */
    String name(Mark side, BotChoice choice, Variant variant) {
        return side.name() + " (" + name(choice, variant) + ")";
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
        } else if (line.get().equalsIgnoreCase("quit")) {
            out.say(words.say("terminal.quit"));
            return Optional.empty();
        }
        return line;
    }

    /** Java 19 and later name the encoding of standard output. Java 17 names it only for a console, if at all. */
    private static Charset charset() {
        return Stream.of("stdout.encoding", "sun.stdout.encoding", "native.encoding")
                .map(System::getProperty)
                .filter(name -> name != null && Charset.isSupported(name))
                .findFirst()
                .map(Charset::forName)
                .orElse(StandardCharsets.US_ASCII);
    }
}
