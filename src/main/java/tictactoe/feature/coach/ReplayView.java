package tictactoe.feature.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.buttons.Button;
import tictactoe.common.Named;
import tictactoe.engine.Value;
import tictactoe.game.Game;
import tictactoe.match.Players;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Markup;
import tictactoe.platform.discord.MessageBody;
import tictactoe.policy.Theme;
import tictactoe.rules.History;
import tictactoe.rules.Mark;
import tictactoe.rules.Variant;
import tictactoe.text.BoardPicture;
import tictactoe.text.GameText;

/** The viewer that steps through a finished game. The step is in its buttons, so it outlives a restart. */
record ReplayView(Named stepping, long subject, History history, int step, Theme theme) {
    /** {@code values} are those of the moves that could follow this step. */
    static MessageBody of(
            long match, Game game, Review review, int step, Map<Integer, Value.Exact> values, Theme given) {
        Theme theme = given.on(game.variant());
        GameText gameText = new GameText(theme.words(), game.variant());
        Players players = new Players(game.seats(), theme);
        ReviewText text = new ReviewText(review, gameText, players::marked);
        ReplayView view = new ReplayView(CoachAction.REVIEW_STEP, match, game.history(), step, theme);
        Optional<String> footnote = review.hasEstimates()
                ? Optional.of(theme.words().say("review.estimates"))
                : Optional.of(text.legend(theme.symbols().of(Mark.atPly(step)))).filter(legend -> !values.isEmpty());
        List<Button> more = review.slips().isEmpty()
                ? List.of()
                : List.of(view.button(4, "next-mistake", review.nextSlip(step).orElse(step)));
        return view.body(
                players.versus() + "\n" + text.summary(),
                values,
                text.step(step)
                        + footnote.map(line -> "\n" + Markup.small(line)).orElse(""),
                more);
    }

    /** The viewer after this many moves, or after the last if there are fewer. */
    static MessageBody of(Exhibition exhibition, int wanted, Theme given) {
        Theme theme = given.on(exhibition.variant());
        GameText text = new GameText(theme.words(), exhibition.variant());
        Function<Mark, String> name = mark -> "`" + (mark == Mark.X ? exhibition.x() : exhibition.o()).id() + "` "
                + theme.symbols().of(mark);
        String heading = theme.words().say("board.versus", Map.of("x", name.apply(Mark.X), "o", name.apply(Mark.O)))
                + Stream.concat(
                                Stream.of(text.rule()).filter(rule -> exhibition.variant() != Variant.DEFAULT),
                                Stream.of(exhibition.x(), exhibition.o())
                                        .distinct()
                                        .map(text::engine))
                        .map(note -> "\n" + Markup.small(note))
                        .collect(Collectors.joining());
        History history = exhibition.history();
        int step = Math.min(wanted, history.length());
        String caption = step == 0
                ? theme.words().say("replay.start")
                : text.timed(history.before(step), exhibition.moves().get(step - 1), name);
        return new ReplayView(CoachAction.WATCH_STEP, exhibition.id(), history, step, theme)
                .body(
                        heading,
                        Map.of(),
                        step < history.length() ? caption : caption + "\n" + text.outcome(history.position(), name),
                        List.of());
    }

    private MessageBody body(String heading, Map<Integer, Value.Exact> values, String caption, List<Button> more) {
        int last = history.length();
        History shown = history.upTo(step);
        String nextToGo = new GameText(theme.words(), history.variant())
                .nextToGo(shown.position(), theme.symbols()::of)
                .map(line -> "\n" + Markup.small(line))
                .orElse("");
        String picture = BoardPicture.of(shown, theme.symbols()).valuing(values).inMessage(theme.words());
        String place = "**" + theme.words().say("replay.step", Map.of("step", step, "last", last)) + "**";
        List<Button> buttons = new ArrayList<>(List.of(
                button(1, "previous", Math.max(0, step - 1)),
                button(2, "next", Math.min(last, step + 1)),
                button(0, "first", 0),
                button(3, "last", last)));
        buttons.addAll(more);
        return MessageBody.of(String.join("\n", heading, picture + nextToGo, place, caption), buttons);
    }

    /** Two buttons may lead to the same step, so the slot keeps their ids apart. */
    private Button button(int slot, String label, int target) {
        return Button.secondary(
                        new ButtonId(stepping, subject, slot, target).toString(),
                        theme.words().say("button." + label))
                .withDisabled(target == step);
    }
}
