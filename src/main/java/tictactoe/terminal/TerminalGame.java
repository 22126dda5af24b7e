package tictactoe.terminal;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import tictactoe.engine.Decision;
import tictactoe.lineup.BotChoice;
import tictactoe.lineup.EngineName;
import tictactoe.lineup.Level;
import tictactoe.lineup.Rung;
import tictactoe.rules.History;
import tictactoe.rules.Mark;
import tictactoe.rules.Notation;
import tictactoe.rules.Position;
import tictactoe.text.GameText;

/** One game at the keyboard. A side that has no bot is played by a person. */
record TerminalGame(Terminal terminal, GameText text, Map<Mark, BotChoice> bots, RandomGenerator chance) {
    void play() {
        Screen out = terminal.out();
        out.say(terminal.words().say("board.versus", Map.of("x", fullName(Mark.X), "o", fullName(Mark.O))));
        bots.values().stream()
                .filter(EngineName.class::isInstance)
                .forEach(engine -> out.say(text.engine((EngineName) engine)));
        History history = History.empty(text.variant());
        help(history.position());
        while (!history.position().endsTheGame()) {
            BotChoice bot = bots.get(history.position().turn());
            Optional<History> next = bot == null ? ask(history) : Optional.of(think(bot, history));
            if (next.isEmpty()) {
                return;
            }
            history = next.get();
        }
        terminal.show(history);
        out.say(text.outcome(history.position(), this::name));
    }

    private History think(BotChoice bot, History history) {
        Position position = history.position();
        Decision decision = terminal.engines().of(bot, position.variant()).decide(position, chance);
        terminal.out().say(text.move(name(position.turn()), position, decision));
        return history.play(decision.cell());
    }

    /** Asks until the answer changes the game, or ends it early. */
    private Optional<History> ask(History history) {
        Position position = history.position();
        Screen out = terminal.out();
        InputHelp input = new InputHelp(text, position);
        terminal.show(history);
        while (true) {
            input.whereToPlay().ifPresent(out::say);
            Optional<String> line = terminal.ask(name(position.turn()));
            if (line.isEmpty()) {
                return Optional.empty();
            }
            switch (line.get().toLowerCase(Locale.ROOT)) {
                case "help" -> help(position);
                case "hint" ->
                    out.say(text.hint(
                            position,
                            terminal.engines()
                                    .of(Level.UNBEATABLE, position.variant())
                                    .decide(position, chance)));

                case "undo" -> {
                    // Against the bot, its answer goes too.
                    int kept = history.length() - 1 - bots.size();
                    if (kept >= 0) {
                        return Optional.of(history.upTo(kept));
                    }
                    say("refusal.nothing-to-undo");
                }
                default -> {
                    Optional<String> objection = input.objection(line.get());
                    if (objection.isEmpty()) {
                        return Optional.of(
                                history.play(Notation.cell(position, line.get()).orElseThrow()));
                    }
                    out.say(objection.get());
                }
            }
        }
    }

    private void help(Position position) {
        terminal.out().say(text.rule());
        terminal.out().say(new InputHelp(text, position).howToMove());
        say("terminal.commands");
    }

    private void say(String key) {
        terminal.out().say(terminal.words().say(key));
    }

    /** A level is introduced as its rung, with its face and its place on the ladder. */
    private String fullName(Mark mark) {
        return bots.get(mark) instanceof Level level
                ? terminal.name(mark, Rung.of(level, text.variant()), text.variant())
                : name(mark);
    }

    private String name(Mark mark) {
        BotChoice bot = bots.get(mark);
        return bot == null ? mark.name() : terminal.name(mark, bot, text.variant());
    }
}
