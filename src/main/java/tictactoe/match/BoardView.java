package tictactoe.match;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import tictactoe.engine.Explanation;
import tictactoe.game.Ending;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.Seat;
import tictactoe.lineup.EngineName;
import tictactoe.lineup.Rung;
import tictactoe.platform.discord.Accent;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Markup;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.Rows;
import tictactoe.policy.Theme;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.rules.Variant;
import tictactoe.text.BoardPicture;
import tictactoe.text.GameText;
import tictactoe.text.RungText;
import tictactoe.text.Words;

/** A game's message: who plays, the last move, the grid, what comes next, and the buttons. */
record BoardView(Match match, Game game, Theme theme, Optional<Integer> chosen) {
    MessageBody body(List<BoardPart> extras) {
        Foot foot = new Foot(match, game, theme, game.isLive() ? prompt() : outcome());
        if (game.isLive()) {
            addControls(foot);
        }
        extras.forEach(extra -> extra.addTo(foot));
        List<String> lines = new ArrayList<>(List.of(heading() + notes() + lastMove(), picture()));
        lines.addAll(cellButtons().legend(words()));
        lines.add(foot.text());
        List<ActionRow> rows = new ArrayList<>(cellButtons().rows());
        rows.addAll(Rows.of(foot.controls()));
        return accented(MessageBody.ofRows(String.join("\n", lines), rows));
    }

    /** A finished game, for those who did not see it. */
    MessageBody result(List<Button> buttons) {
        return accented(MessageBody.of(String.join("\n", heading(), picture(), outcome()), buttons));
    }

    private MessageBody accented(MessageBody body) {
        return accent().map(body::accented).orElse(body);
    }

    /** A game that ended with no result has none. */
    private Optional<Accent> accent() {
        Ending ending = game.ending().orElse(null);
        if (ending == null) {
            return Optional.of(Accent.PLAY);
        }
        if (ending.winner().isPresent()) {
            return Optional.of(game.botHasWon() ? Accent.LOSS : Accent.WIN);
        }
        return ending.counts() ? Optional.of(Accent.DRAW) : Optional.empty();
    }

    private String picture() {
        List<Integer> inPlay = cellButtons().boardOnShow().map(List::of).orElseGet(cellButtons()::boardsInPlay);
        return BoardPicture.of(game.history(), theme.symbols()).lighting(inPlay).inMessage(words());
    }

    /** Two names fill a phone's line, so the terms have their own. */
    private String heading() {
        List<String> terms = new ArrayList<>();
        if (game.variant() != Variant.DEFAULT) {
            terms.add(gameText().name());
        }
        game.seats().bot().map(this::aboutBot).ifPresent(terms::add);
        return players().versus()
                + (terms.isEmpty()
                        ? ""
                        : "\n" + Markup.small(words().direction().line("**" + String.join(" · ", terms) + "**")));
    }

    private String aboutBot(Seat.Bot bot) {
        return bot.rung()
                        .map(new RungText(words())::title)
                        .orElse(bot.botChoice().id())
                + countsAs(bot).map(counted -> " · " + counted).orElse("")
                + (bot.assisted() ? " · " + words().say("board.assisted") : "");
    }

    /** What a result is recorded under, where that is not the rung on show. */
    private Optional<String> countsAs(Seat.Bot bot) {
        Rung counted = bot.easiest().orElse(null);
        if (bot.botChoice() instanceof EngineName || bot.botChoice().equals(counted)) {
            return Optional.empty();
        }
        return Optional.of(
                counted == null
                        ? words().say("board.counts-as-none")
                        : words().say("board.counts-as", Map.of("level", new RungText(words()).brief(counted))));
    }

    /** What a newcomer needs to know: an unusual board's rule, what an engine is, and why a game is not rated. */
    private String notes() {
        List<String> notes = new ArrayList<>();
        if (game.variant() != Variant.DEFAULT && game.isLive()) {
            notes.add(gameText().rule());
        }
        if (game.seats().bot().map(Seat.Bot::botChoice).orElse(null) instanceof EngineName engine) {
            notes.add(gameText().engine(engine));
        }
        MatchView.whyUnrated(match, words()).ifPresent(notes::add);
        return notes.stream().map(note -> "\n" + Markup.small(note)).collect(Collectors.joining());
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
                                    players().name(mover),
                                    cell,
                                    Explanation.of(before, cell, bot.reason().get(), bot.winIn()));
        }
        return "\n" + gameText().move(players().name(mover), cell);
    }

    private String prompt() {
        String player = players().marked(game.position().turn());

        if (game.botToMove().isPresent()) {
            return words().say("board.thinking", Map.of("player", player));
        }
        String where = cellButtons()
                .boardOnShow()
                .map(board -> gameText().playIn(board) + "\n")
                .orElse(cellButtons().isFreeMove() ? words().say("board.choose") + "\n" : "");
        String yourMove = game.waitsForPlayer(match.terms().clock().isPresent())
                ? "board.your-move-unhurried"
                : "board.your-move";
        boolean fair = game.position().moves().stream().allMatch(game::allows);
        String opening = fair
                ? ""
                : words().say(
                                        "board.fair-opening",
                                        Map.of("mark", theme.symbols().x())) + "\n";
        return opening
                + where
                + words().say(yourMove, Map.of("player", player, "when", Markup.relative(game.deadline())));
    }

    private void addControls(Foot foot) {
        if (cellButtons().isFreeMove() && cellButtons().boardOnShow().isPresent()) {
            foot.add(Foot.Place.FIRST, foot.button(BoardAction.BACK, ButtonStyle.PRIMARY));
        }
        foot.add(
                Foot.Place.LAST,
                game.canAbort()
                        ? foot.button(BoardAction.ABORT, ButtonStyle.SECONDARY)
                        : foot.button(BoardAction.RESIGN, ButtonStyle.DANGER));
    }

    String outcome() {
        Ending ending = game.ending().orElseThrow();
        if (ending.cause() == Ending.Cause.DRAW && !game.position().endsTheGame()) {
            return words().say("end.draw-on-time", players().inEnding(ending));
        }
        if (game.isPutAside() && game.hasRematch(Ending.Rematch.STARTED)) {
            return words().say("board.moved");
        }
        if (ending.cause() == Ending.Cause.LINE || ending.cause() == Ending.Cause.DRAW) {
            return gameText().outcome(game.position(), players()::marked);
        }
        return words().say("end." + ending.cause().id(), players().inEnding(ending));
    }

    private CellButtons cellButtons() {
        return new CellButtons(
                game.history(),
                game.isLive(),
                game::allows,
                (action, number) -> new ButtonId(action, match.id(), game.turn(), number),
                theme.onButtons(),
                chosen,
                false);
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
