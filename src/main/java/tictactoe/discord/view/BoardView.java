package tictactoe.discord.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import tictactoe.discord.view.ButtonId.Action;
import tictactoe.engine.Reason;
import tictactoe.game.Ending;
import tictactoe.game.Game;
import tictactoe.game.Seat;
import tictactoe.game.Series;
import tictactoe.rules.Mark;
import tictactoe.text.Narrator;
import tictactoe.text.Picture;
import tictactoe.text.Words;

/** A game's message: who plays, the last move, the grid, what comes next, and the buttons. */
record BoardView(long table, Game game, Look look) {
    Card card() {
        List<ContainerChildComponent> parts = new ArrayList<>();
        parts.add(TextDisplay.of(heading() + lastMove()));
        parts.add(TextDisplay.of(Picture.of(game.position(), look.symbols())));
        parts.add(TextDisplay.of(game.ending().map(this::result).orElseGet(this::prompt)));
        parts.addAll(new Keypad(table, game, look.symbols()).rows());
        parts.add(ActionRow.of(controls()));
        return new Card(parts);
    }

    private String heading() {
        return players().versus() + game.seats().bot().map(this::aboutBot).orElse("");
    }

    private String aboutBot(Seat.Bot bot) {
        return " · " + narrator().mind(bot.mind()) + (bot.assisted() ? " · " + words().say("board.assisted") : "");
    }

    private String lastMove() {
        if (game.history().length() == 0) {
            return "";
        }
        Mark mover = game.position().turn().opponent();
        Optional<Reason> reason = game.seats().of(mover) instanceof Seat.Bot bot ? bot.reason() : Optional.empty();
        return "\n" + narrator().move(name(mover), game.history().last().orElseThrow(), reason);
    }

    private String prompt() {
        return words().say(
                        game.botToMove().isPresent() ? "board.thinking" : "board.your-move",
                        Map.of(
                                "player",
                                players().marked(game.position().turn()),
                                "when",
                                Markup.relative(game.deadline())));
    }

    private String result(Ending ending) {
        List<String> lines = new ArrayList<>();
        String winner = ending.winner().map(players()::marked).orElse("");
        lines.add(
                game.position().isOver()
                        ? narrator().outcome(game.position(), players()::marked)
                        : words().say(
                                        "end." + ending.cause().id(),
                                        Map.of("player", name(ending.side()), "winner", winner)));
        if (!game.score().equals(Series.NEW)) {
            lines.add(series(game.score()));
        }
        ending.rematch()
                .asker()
                .ifPresent(asker -> lines.add(words().say("board.rematch-asked", Map.of("player", name(asker)))));
        return String.join("\n", lines);
    }

    private String series(Series score) {
        return words().say(
                        "board.series",
                        Map.of(
                                "x", name(Mark.X),
                                "xWins", score.x(),
                                "o", name(Mark.O),
                                "oWins", score.o(),
                                "draws", score.draws()));
    }

    private List<Button> controls() {
        if (!game.isLive()) {
            return List.of(
                    control(Action.REMATCH, ButtonStyle.PRIMARY).withDisabled(game.hasRematch(Ending.Rematch.STARTED)),
                    control(Action.REVIEW, ButtonStyle.SECONDARY));
        }
        Button leave = game.canAbort()
                ? control(Action.ABORT, ButtonStyle.SECONDARY)
                : control(Action.RESIGN, ButtonStyle.DANGER);
        if (game.seats().bot().isEmpty()) {
            return List.of(leave);
        }
        return List.of(
                control(Action.HINT, ButtonStyle.SECONDARY)
                        .withDisabled(game.botToMove().isPresent()),
                control(Action.UNDO, ButtonStyle.SECONDARY).withDisabled(!game.canUndo()),
                leave);
    }

    private Button control(Action action, ButtonStyle style) {
        return new ButtonId(action, table, game.turn(), 0).button(style, words());
    }

    private String name(Mark mark) {
        return players().name(mark);
    }

    private Players players() {
        return new Players(game.seats(), look);
    }

    private Words words() {
        return look.words();
    }

    private Narrator narrator() {
        return new Narrator(words(), game.variant());
    }
}
