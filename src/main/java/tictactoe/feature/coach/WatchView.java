package tictactoe.feature.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import tictactoe.platform.discord.Markup;
import tictactoe.platform.discord.MessageBody;
import tictactoe.policy.Theme;
import tictactoe.rules.History;
import tictactoe.rules.Mark;
import tictactoe.rules.Variant;
import tictactoe.text.BoardPicture;
import tictactoe.text.GameText;

/** A game between engines, a move at a time. */
final class WatchView {
    private WatchView() {}

    /** The viewer after this many moves, or after the last if there are fewer. */
    static MessageBody of(Exhibition exhibition, int wanted, Theme given) {
        Theme theme = given.on(exhibition.variant());
        GameText text = new GameText(theme.words(), exhibition.variant());
        Function<Mark, String> name = mark -> "`" + (mark == Mark.X ? exhibition.x() : exhibition.o()).id() + "` "
                + theme.symbols().of(mark);
        List<String> lines = new ArrayList<>();
        lines.add(theme.words().say("board.versus", Map.of("x", name.apply(Mark.X), "o", name.apply(Mark.O))));
        if (exhibition.variant() != Variant.DEFAULT) {
            lines.add(Markup.small(text.rule()));
        }
        Stream.of(exhibition.x(), exhibition.o())
                .distinct()
                .forEach(engine -> lines.add(Markup.small(text.engine(engine))));
        History history = exhibition.history();
        int step = Math.min(wanted, history.length());
        String caption = step == 0
                ? theme.words().say("replay.start")
                : text.timed(history.before(step), exhibition.moves().get(step - 1), name);

        History shown = history.upTo(step);
        Stepper stepper =
                new Stepper(any -> CoachAction.WATCH_STEP, exhibition.id(), step, history.length(), theme.words());
        lines.add(BoardPicture.of(shown, theme.symbols()).inMessage(theme.words()));
        text.nextToGo(shown.position(), theme.symbols()::of).map(Markup::small).ifPresent(lines::add);
        lines.addAll(List.of(stepper.place(), caption));
        if (step == history.length()) {
            lines.add(text.outcome(history.position(), name));
        }
        return MessageBody.ofRows(
                String.join("\n", lines), List.of(ActionRow.of(stepper.byOne()), ActionRow.of(stepper.toEnds())));
    }
}
