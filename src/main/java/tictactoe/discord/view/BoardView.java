package tictactoe.discord.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import tictactoe.discord.view.ButtonId.Action;
import tictactoe.engine.EngineName;
import tictactoe.engine.Explanation;
import tictactoe.game.Ending;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.RatingChange;
import tictactoe.game.Seat;
import tictactoe.game.Series;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.rules.Variant;
import tictactoe.text.BoardPicture;
import tictactoe.text.GameText;
import tictactoe.text.Words;

/** A game's message: who plays, the last move, the grid, what comes next, and the buttons. */
record BoardView(Match match, Game game, Theme theme, Optional<Integer> chosen) {
    MessageBody body() {
        List<ContainerChildComponent> parts = new ArrayList<>();
        parts.add(TextDisplay.of(heading() + notes() + lastMove()));
        parts.add(TextDisplay.of(picture()));
        parts.add(TextDisplay.of(game.ending().map(this::result).orElseGet(this::prompt)));
        parts.addAll(cellButtons().rows());
        parts.add(ActionRow.of(controls()));
        return new MessageBody(parts);
    }

    private String picture() {
        BoardPicture picture = BoardPicture.of(game.history(), theme.symbols());
        return cellButtons()
                .boardOnShow()
                .map(picture::lighting)
                .orElse(picture)
                .labelled();
    }

    private String heading() {
        return players().versus()
                + (game.variant() == Variant.DEFAULT
                        ? ""
                        : " · " + game.variant().id())
                + game.seats().bot().map(this::aboutBot).orElse("");
    }

    private String aboutBot(Seat.Bot bot) {
        return " · " + gameText().botChoice(bot.botChoice())
                + (bot.assisted() ? " · " + words().say("board.assisted") : "");
    }

    /** What a newcomer needs to know: an unusual board's rule, and what an engine is. */
    private String notes() {
        Optional<String> rule = Optional.of(game.variant())
                .filter(variant -> variant != Variant.DEFAULT)
                .map(variant -> gameText().rule());
        Optional<String> engine = game.seats()
                .bot()
                .map(Seat.Bot::botChoice)
                .filter(EngineName.class::isInstance)
                .map(name -> gameText().engine((EngineName) name));
        return Stream.concat(rule.stream(), engine.stream())
                .map(note -> "\n" + Markup.small(note))
                .collect(Collectors.joining());
    }

    private String lastMove() {
        if (game.history().length() == 0) {
            return "";
        }
        Mark mover = game.position().turn().opponent();
        int cell = game.history().last().orElseThrow();
        if (game.seats().of(mover) instanceof Seat.Bot bot && bot.reason().isPresent()) {
            Position before = game.history().before(game.history().length());
            return "\n"
                    + gameText()
                            .move(
                                    name(mover),
                                    cell,
                                    Explanation.of(before, cell, bot.reason().get(), bot.winIn()));
        }
        return "\n" + gameText().move(name(mover), cell);
    }

    private String prompt() {
        String player = players().marked(game.position().turn());
        String nextToGo = gameText()
                .nextToGo(game.position(), theme.symbols()::of)
                .map(line -> line + "\n")
                .orElse("");
        if (game.botToMove().isPresent()) {
            return nextToGo + words().say("board.thinking", Map.of("player", player));
        }
        String where = cellButtons()
                .boardOnShow()
                .map(board -> gameText().playIn(board) + "\n")
                .orElse(cellButtons().isFreeMove() ? words().say("board.choose") + "\n" : "");
        boolean fair = game.position().moves().stream().allMatch(game::allows);
        return nextToGo
                + (fair
                        ? ""
                        : words().say(
                                                "board.fair-opening",
                                                Map.of("mark", theme.symbols().x())) + "\n")
                + where
                + words().say("board.your-move", Map.of("player", player, "when", Markup.relative(game.deadline())));
    }

    private String result(Ending ending) {
        List<String> lines = new ArrayList<>();
        String winner = ending.winner().map(players()::marked).orElse("");
        lines.add(
                ending.cause() == Ending.Cause.LINE || ending.cause() == Ending.Cause.DRAW
                        ? gameText().outcome(game.position(), players()::marked)
                        : words().say(
                                        "end." + ending.cause().id(),
                                        Map.of("player", name(ending.side()), "winner", winner)));
        if (!match.ratings().isEmpty()) {
            lines.add(words().say("board.ratings", Map.of("x", rating(Mark.X), "o", rating(Mark.O))));
        }
        if (!game.series().equals(Series.NEW)) {
            lines.add(gameText().series(game.score(), this::name));
        }
        ending.rematch()
                .asker()
                .ifPresent(asker -> lines.add(words().say("board.rematch-asked", Map.of("player", name(asker)))));
        if (ending.cause() == Ending.Cause.DRAW && game.variant() == Variant.DEFAULT) {
            lines.add(Markup.small(words().say("board.tired-of-draws")));
        }
        return String.join("\n", lines);
    }

    private String rating(Mark mark) {
        RatingChange change = match.ratings().get(mark);
        return change == null
                ? name(mark)
                : String.format(
                        Locale.ROOT,
                        "%s %s (%+d)",
                        name(mark),
                        RecordsView.rating(change.after(), change.provisional()),
                        change.after() - change.before());
    }

    private List<Button> controls() {
        if (!game.isLive()) {
            return List.of(
                    control(Action.REMATCH, ButtonStyle.PRIMARY)
                            .withDisabled(game.hasRematch(Ending.Rematch.STARTED)
                                    || game.seats().hasErased()),
                    control(Action.REVIEW, ButtonStyle.SECONDARY));
        }
        List<Button> controls = new ArrayList<>();
        if (cellButtons().isFreeMove() && cellButtons().boardOnShow().isPresent()) {
            controls.add(control(Action.BACK, ButtonStyle.PRIMARY));
        }
        if (game.seats().bot().isPresent()) {
            controls.add(control(Action.HINT, ButtonStyle.SECONDARY)
                    .withDisabled(game.botToMove().isPresent()));
            controls.add(control(Action.UNDO, ButtonStyle.SECONDARY).withDisabled(!game.canUndo()));
        }
        controls.add(
                game.canAbort()
                        ? control(Action.ABORT, ButtonStyle.SECONDARY)
                        : control(Action.RESIGN, ButtonStyle.DANGER));
        return controls;
    }

    private Button control(Action action, ButtonStyle style) {
        return new ButtonId(action, match.id(), game.turn(), 0).button(style, words());
    }

    private String name(Mark mark) {
        return players().name(mark);
    }

    private CellButtons cellButtons() {
        return new CellButtons(match.id(), game, theme.onButtons(), chosen);
    }

    private Players players() {
        return new Players(game.seats(), theme);
    }

    private Words words() {
        return theme.words();
    }

    private GameText gameText() {
        return new GameText(words(), game.variant());
    }
}
