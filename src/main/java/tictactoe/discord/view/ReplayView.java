package tictactoe.discord.view;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import tictactoe.discord.view.ButtonId.Action;
import tictactoe.engine.Review;
import tictactoe.game.Exhibition;
import tictactoe.game.Game;
import tictactoe.rules.History;
import tictactoe.rules.Mark;
import tictactoe.text.BoardPicture;
import tictactoe.text.GameText;

/** The viewer that steps through a finished game. The step is in its buttons, so it outlives a restart. */
public final class ReplayView {
    private final Action stepping;
    private final long subject;
    private final History history;
    private final Theme theme;
    private final String heading;
    private final IntFunction<String> caption;

    private ReplayView(
            Action stepping, long subject, History history, Theme theme, String heading, IntFunction<String> caption) {
        this.stepping = stepping;
        this.subject = subject;
        this.history = history;
        this.theme = theme;
        this.heading = heading;
        this.caption = caption;
    }

    public static ReplayView of(long match, Game game, Review review, Theme theme) {
        GameText gameText = new GameText(theme.words(), game.variant());
        Players players = new Players(game.seats(), theme);
        String heading = players.versus() + "\n" + gameText.summary(review);
        return new ReplayView(
                Action.REVIEW_STEP,
                match,
                review.history(),
                theme,
                heading,
                step -> gameText.reviewed(review, step, players::marked));
    }

    public static ReplayView of(Exhibition exhibition, Theme theme) {
        GameText gameText = new GameText(theme.words(), exhibition.variant());
        Function<Mark, String> name = mark -> "`" + (mark == Mark.X ? exhibition.x() : exhibition.o()).id() + "` "
                + theme.symbols().of(mark);
        String heading = theme.words().say("board.versus", Map.of("x", name.apply(Mark.X), "o", name.apply(Mark.O)));
        History history = exhibition.history();
        return new ReplayView(Action.WATCH_STEP, exhibition.id(), history, theme, heading, step -> {
            if (step == 0) {
                return theme.words().say("replay.start");
            }
            String move =
                    gameText.timed(Mark.atPly(step - 1), exhibition.moves().get(step - 1), name);
            return step < history.length() ? move : move + "\n" + gameText.outcome(history.position(), name);
        });
    }

    /** The viewer after this many moves, or after the last if there are fewer. */
    public MessageBody at(int wanted) {
        int last = history.length();
        int step = Math.min(wanted, last);
        return new MessageBody(List.of(
                TextDisplay.of(heading),
                TextDisplay.of(BoardPicture.of(history.upTo(step).position(), theme.symbols())
                        .labelled()),
                TextDisplay.of(theme.words().say("replay.step", Map.of("step", step, "last", last)) + "\n"
                        + caption.apply(step)),
                ActionRow.of(
                        button(0, "first", 0, step),
                        button(1, "previous", Math.max(0, step - 1), step),
                        button(2, "next", Math.min(last, step + 1), step),
                        button(3, "last", last, step))));
    }

    /** Two buttons may lead to the same step, so the slot keeps their ids apart. */
    private Button button(int slot, String label, int target, int step) {
        return Button.secondary(
                        new ButtonId(stepping, subject, slot, target).toString(),
                        theme.words().say("button." + label))
                .withDisabled(target == step);
    }
}
