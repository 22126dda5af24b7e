package tictactoe.feature.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import tictactoe.match.CellButtons;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Markup;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.Rows;
import tictactoe.platform.gateway.ButtonEmoji;
import tictactoe.policy.Theme;
import tictactoe.rules.History;
import tictactoe.text.BoardPicture;

/** The part of a message that every puzzle has: the task, the board, and what came of the last move. */
record StudyView(Study study, Theme theme, IntFunction<ButtonId> cellIds, Function<Study.Cursor, ButtonId> cursorIds) {
    static PuzzleText text(Puzzle puzzle, Theme theme) {
        return new PuzzleText(
                puzzle, theme.words(), mark -> Markup.literal(theme.symbols().of(mark)));
    }

    /** The task, over a picture of the board. */
    static String problem(Puzzle puzzle, History shown, Theme theme) {
        PuzzleText text = text(puzzle, theme);
        return String.join(
                "\n",
                text.task(),
                Markup.small(text.rule()),
                BoardPicture.of(shown, theme.symbols()).inMessage(theme.words()));
    }

    /** The cells of 5x5 and the steps leave room for three controls. */
    MessageBody body(String heading, List<String> status, List<Button> controls) {
        History shown = study.shown();
        CellButtons cells = new CellButtons(
                shown,
                !shown.position().isOver(),
                this::allows,
                // No two buttons may have one id, and one that cannot be pressed must mean nothing.
                (action, cell) -> allows(cell) ? cellIds.apply(cell) : new ButtonId(PuzzleAction.RUN_STEP, 0, 0, cell),
                theme.onButtons(),
                Optional.empty(),
                true);
        List<String> lines =
                new ArrayList<>(List.of(heading, problem(study.attempt().puzzle(), shown, theme)));
        lines.addAll(cells.legend(theme.words()));
        lines.addAll(commentary());
        lines.addAll(status);
        List<ActionRow> rows = new ArrayList<>(cells.rows());
        rows.addAll(Rows.of(steps()));
        rows.addAll(Rows.of(controls));
        return MessageBody.ofRows(String.join("\n", lines), rows);
    }

    private boolean allows(int cell) {
        return study.isPlaying() && study.attempt().allows(cell);
    }

    private List<String> commentary() {
        PuzzleText text = text(study.attempt().puzzle(), theme);
        List<String> lines = new ArrayList<>();
        if (!study.cursor().onSolution()) {
            text.reply(study.attempt()).ifPresent(lines::add);
        }
        if (!study.isPlaying()) {
            boolean wins = study.cursor().onSolution() || !study.attempt().hasFailed();
            int shown = study.cursor().moves();
            lines.add(wins ? text.winningLine(study.line(), shown) : text.refutation(study.line(), shown));
        }
        return lines;
    }

    private List<Button> steps() {
        if (study.isPlaying()) {
            return List.of();
        }
        List<Button> buttons = new ArrayList<>(List.of(step(-1, "◀️"), step(1, "▶️")));
        study.otherLine()
                .map(other -> cursorIds
                        .apply(other)
                        .button(ButtonStyle.SECONDARY, other.onSolution() ? "solution" : "back", theme.words()))
                .ifPresent(buttons::add);
        return buttons;
    }

    private Button step(int moves, String arrow) {
        Study.Cursor target = study.stepped(moves);
        return Button.secondary(cursorIds.apply(target).toString(), ButtonEmoji.of(arrow))
                .withDisabled(target.equals(study.cursor()));
    }
}
