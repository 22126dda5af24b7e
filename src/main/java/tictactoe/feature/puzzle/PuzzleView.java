package tictactoe.feature.puzzle;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import tictactoe.common.Named;
import tictactoe.match.CellButtons;
import tictactoe.platform.discord.Accent;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Markup;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.Rows;
import tictactoe.policy.Theme;
import tictactoe.rules.History;
import tictactoe.text.BoardPicture;
import tictactoe.text.GameText;
import tictactoe.text.Words;

/**
 * A puzzle's private message, and the public ones about it. A button's subject is twice the day, plus one for practice,
 * and its turn holds the failed tries and the moves of the present one.
 */
record PuzzleView(Theme theme) {
    private static final int TRIES_BASE = PuzzleProgress.TRIES + 1;

    /** A move is a digit from 1, so that the number of moves can be read too. */
    private static final int MOVES_BASE = 26;

    static PuzzleStep stepOf(ButtonId id) {
        List<Integer> moves = new ArrayList<>();
        for (int rest = id.turn() / TRIES_BASE; rest > 0; rest /= MOVES_BASE) {
            moves.add(0, rest % MOVES_BASE - 1);
        }
        return new PuzzleStep(
                LocalDate.ofEpochDay(id.subject() / 2 % Integer.MAX_VALUE),
                id.subject() % 2 == 1,
                id.turn() % TRIES_BASE,
                moves);
    }

    MessageBody of(PuzzleState state) {
        Attempt attempt = state.attempt();
        PuzzleText text = text(attempt.puzzle());
        boolean playing = !state.progress().isOver() && !attempt.hasFailed();
        // The solution is told from the start, so that is what the board then shows.
        History shown = state.solution().isEmpty()
                ? attempt.history()
                : attempt.puzzle().start();
        CellButtons cells = new CellButtons(
                shown,
                playing,
                attempt::allows,
                (action, cell) -> id(PuzzleAction.PUZZLE_CELL, state.step(), cell),
                theme.onButtons(),
                Optional.empty(),
                true);
        String title = state.practice()
                ? words().say("puzzle.practice")
                : title(state.progress().day());
        List<String> lines = new ArrayList<>(List.of(heading(title, text), picture(shown)));
        lines.addAll(cells.legend(words()));
        lines.addAll(status(state, text));
        List<ActionRow> rows = new ArrayList<>(cells.rows());
        if (!playing) {
            rows.addAll(Rows.of(controls(state)));
        }
        Accent outcome = state.progress().solved() ? Accent.WIN : Accent.LOSS;
        return MessageBody.ofRows(String.join("\n", lines), rows).accented(playing ? Accent.PLAY : outcome);
    }

    /** It names no cell. */
    MessageBody shared(long member, PuzzleProgress progress) {
        String result = words().say(
                        progress.solved() ? "puzzle.shared" : "puzzle.shared-unsolved",
                        Map.of(
                                "member",
                                Markup.member(member),
                                "date",
                                progress.day(),
                                "try",
                                progress.tries(),
                                "tries",
                                PuzzleProgress.TRIES));
        String squares = "🟥".repeat(progress.failed()) + (progress.solved() ? "🟩" : "");
        return MessageBody.of(
                result + "\n" + words().direction().isolated(squares) + " · " + streak(progress), List.of(solve()));
    }

    MessageBody post(DailyPost post, Puzzle puzzle) {
        PuzzleText text = text(puzzle);
        List<String> lines = new ArrayList<>(List.of(heading(title(post.day()), text), picture(puzzle.start())));
        new GameText(words(), puzzle.variant())
                .nextToGo(puzzle.start().position(), theme.symbols()::of)
                .map(Markup::small)
                .ifPresent(lines::add);
        int more = post.solverCount() - post.solvers().size();
        if (!post.solvers().isEmpty()) {
            lines.add(words().say(
                            "puzzle.solvers",
                            Map.of(
                                    "members",
                                    Markup.list(post.solvers(), Markup::member) + (more > 0 ? " +" + more : ""))));
        }
        if (post.streak() > 0) {
            lines.add(words().say("puzzle.server-streak", Map.of("streak", post.streak())));
        }
        return MessageBody.of(String.join("\n", lines), List.of(solve()));
    }

    private List<String> status(PuzzleState state, PuzzleText text) {
        PuzzleProgress progress = state.progress();
        List<String> lines = new ArrayList<>();
        if (state.solution().isEmpty()) {
            text.reply(state.attempt()).ifPresent(lines::add);
            lines.add(
                    state.attempt().hasFailed()
                            ? words().say(
                                            "puzzle.tries-left",
                                            Map.of("tries", PuzzleProgress.TRIES - progress.failed()))
                            : text.tries(progress));
        } else {
            lines.add(text.solution(state.solution()));
        }
        if (!state.practice()) {
            if (progress.isOver()) {
                lines.add(streak(progress));
            }
            boolean countsNot = progress.solved()
                    ? !progress.streak().lastDay().equals(progress.day())
                    : !progress.isOver() && state.attempt().puzzle().countsAtFirstTryOnly();
            if (countsNot) {
                lines.add(Markup.small(words().say("puzzle.first-try-only")));
            }
            lines.add(Markup.small(
                    words().say("puzzle.next", Map.of("when", Markup.relative(PuzzleCalendar.endOf(progress.day()))))));
        }
        return lines;
    }

    private List<Button> controls(PuzzleState state) {
        if (!state.progress().isOver()) {
            return List.of(id(PuzzleAction.TRY_AGAIN, state.step(), 0).button(ButtonStyle.PRIMARY, words()));
        }
        Button another = id(PuzzleAction.ANOTHER, state.step(), 0).button(ButtonStyle.SECONDARY, words());
        return state.practice()
                ? List.of(another)
                : List.of(
                        id(PuzzleAction.SHARE_PUZZLE, state.step(), 0).button(ButtonStyle.PRIMARY, "share", words()),
                        another);
    }

    private static ButtonId id(Named action, PuzzleStep step, int cell) {
        int moves = step.moves().stream().reduce(0, (earlier, move) -> earlier * MOVES_BASE + move + 1);
        return new ButtonId(
                action,
                2 * step.day().toEpochDay() + (step.practice() ? 1 : 0),
                moves * TRIES_BASE + step.failed(),
                cell);
    }

    private String heading(String title, PuzzleText text) {
        return "### " + title + "\n" + text.task() + "\n" + Markup.small(text.rule());
    }

    private String title(LocalDate day) {
        return words().say("puzzle.title", Map.of("date", day));
    }

    private String picture(History history) {
        return BoardPicture.of(history, theme.symbols()).inMessage(words());
    }

    private String streak(PuzzleProgress progress) {
        return words().say("puzzle.streak", Map.of("streak", progress.streak().length()));
    }

    private Button solve() {
        return ButtonId.of(PuzzleAction.SOLVE, 0).button(ButtonStyle.PRIMARY, words());
    }

    private PuzzleText text(Puzzle puzzle) {
        return new PuzzleText(puzzle, words(), theme.symbols()::of);
    }

    private Words words() {
        return theme.words();
    }
}
