package tictactoe.match;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import tictactoe.common.Named;
import tictactoe.feature.coach.CoachAction;
import tictactoe.feature.play.PanelView;
import tictactoe.feature.play.PlayAction;
import tictactoe.feature.records.RecordsView;
import tictactoe.feature.tournament.TournamentAction;
import tictactoe.game.Ending;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.Placing;
import tictactoe.game.RatingChange;
import tictactoe.game.Series;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Markup;
import tictactoe.policy.Theme;
import tictactoe.rules.Mark;
import tictactoe.rules.Variant;
import tictactoe.text.GameText;
import tictactoe.text.Words;

/** The foot of a finished game's message: how it ended, and what can follow. */
record ResultView(Match match, Game game, Ending ending, Theme theme) {
    String text() {
        List<String> lines = new ArrayList<>(List.of(outcome()));
        if (!match.ratings().isEmpty()) {
            lines.add(words().say("board.ratings", Map.of("x", rating(Mark.X), "o", rating(Mark.O))));
        }
        if (!game.series().equals(Series.NEW)) {
            lines.add(gameText().series(game.score(), players()::name));
        }
        match.placing().map(this::places).ifPresent(lines::add);
        ending.rematch()
                .asker()
                .ifPresent(asker -> lines.add(words().say(
                                        "board.rematch-asked",
                                        Map.of("player", players().name(asker)))
                        + " "
                        + words().say("board.rematch-expires", Map.of("when", Markup.relative(game.deadline())))));
        if (ending.cause() == Ending.Cause.DRAW && game.variant() == Variant.DEFAULT && !match.isInTournament()) {
            lines.add(Markup.small(words().say("board.tired-of-draws")));
        }
        return String.join("\n", lines);
    }

    List<Button> controls() {
        List<Button> controls = new ArrayList<>();
        controls.add(match.terms()
                .tournament()
                .map(tournament ->
                        ButtonId.of(TournamentAction.NEXT_GAME, tournament).button(ButtonStyle.PRIMARY, words()))
                .orElseGet(() -> control(PlayAction.REMATCH, ButtonStyle.PRIMARY)
                        .withDisabled(game.hasRematch(Ending.Rematch.STARTED)
                                || game.seats().hasErased())));
        if (game.nextLevel().isPresent() && !game.seats().hasErased()) {
            controls.add(control(game.botHasWon() ? PlayAction.EASIER : PlayAction.HARDER, ButtonStyle.SECONDARY));
        }
        controls.add(control(CoachAction.REVIEW, ButtonStyle.SECONDARY));
        controls.add(PanelView.opener(game.variant(), ButtonStyle.SECONDARY, words()));
        return controls;
    }

    private String outcome() {
        if (ending.cause() == Ending.Cause.LINE || ending.cause() == Ending.Cause.DRAW) {
            return gameText().outcome(game.position(), players()::marked);
        }
        String key = match.isInTournament() && ending.cause().isEarlyLeave()
                ? "tournament.forfeit"
                : "end." + ending.cause().id();
        return words().say(
                        key,
                        Map.of(
                                "player",
                                players().name(ending.side()),
                                "winner",
                                players().marked(ending.side().opponent())));
    }

    private String places(Placing placing) {
        String places = Stream.of(Mark.values())
                .filter(mark -> placing.of(mark) > 0)
                .map(mark -> players().name(mark) + " **" + placing.of(mark) + ".**")
                .collect(Collectors.joining(" · "));
        return words().say("tournament.places", Map.of("places", places))
                + (placing.standings() == Match.UNSHOWN
                        ? ""
                        : " · " + Markup.link(words().say("tournament.standings"), match.venue(), placing.standings()));
    }

    private String rating(Mark mark) {
        RatingChange change = match.ratings().get(mark);
        return change == null
                ? players().name(mark)
                : String.format(
                        Locale.ROOT,
                        "%s %s (%+d)",
                        players().name(mark),
                        RecordsView.rating(change.after(), change.provisional()),
                        change.after() - change.before());
    }

    private Button control(Named action, ButtonStyle style) {
        return new ButtonId(action, match.id(), game.turn(), 0).button(style, words());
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
