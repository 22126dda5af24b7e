package tictactoe.terminal;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.random.RandomGenerator;
import tictactoe.engine.BotChoice;
import tictactoe.engine.Decision;
import tictactoe.rules.History;
import tictactoe.rules.Mark;
import tictactoe.rules.Notation;
import tictactoe.rules.Position;
import tictactoe.text.GameText;
import tictactoe.text.Words;

/** One game at the keyboard. A side that has no bot is played by a person. */
record TerminalGame(Terminal terminal, GameText gameText, Map<Mark, BotChoice> bots, RandomGenerator chance) {
    void play() {
        Screen out = terminal.out();
        out.say(terminal.words().say("board.versus", Map.of("x", name(Mark.X), "o", name(Mark.O))));
        History history = History.empty(gameText.variant());
        out.say(new InputHelp(gameText, history.position()).howToMove());
        while (!history.position().isOver()) {
            BotChoice bot = bots.get(history.position().turn());
            OptionalInt cell = bot == null ? ask(history) : OptionalInt.of(think(bot, history.position()));
            if (cell.isEmpty()) {
                out.skipLine();
                out.say(terminal.words().say("terminal.goodbye"));
                return;
            }
            history = history.play(cell.getAsInt());
        }
        terminal.show(history);
        out.say(gameText.outcome(history.position(), this::name));
    }

    private int think(BotChoice bot, Position position) {
        Decision decision = terminal.engines().of(bot, position.variant()).decide(position, chance);
        terminal.out().say(gameText.move(name(position.turn()), decision.cell(), Optional.of(decision.reason())));
        return decision.cell();
    }

    /** Asks until the answer is a legal move, or the input ends. */
    private OptionalInt ask(History history) {
        Position position = history.position();
        Words words = terminal.words();
        InputHelp help = new InputHelp(gameText, position);
        terminal.show(history);
        while (true) {
            help.whereToPlay().ifPresent(terminal.out()::say);
            terminal.out().prompt(words.say("terminal.your-move", Map.of("player", name(position.turn()))));
            Optional<String> line = terminal.in().line();
            if (line.isEmpty()) {
                return OptionalInt.empty();
            }
            OptionalInt cell = Notation.cell(position, line.get());
            if (cell.isPresent() && position.allows(cell.getAsInt())) {
                return cell;
            }
            terminal.out().say(cell.isPresent() ? help.whyNot(cell.getAsInt()) : help.unreadable());
        }
    }

    private String name(Mark mark) {
        BotChoice bot = bots.get(mark);
        return bot == null ? mark.name() : mark.name() + " (" + gameText.botChoice(bot) + ")";
    }
}
