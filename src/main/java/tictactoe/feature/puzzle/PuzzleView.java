package tictactoe.feature.puzzle;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import tictactoe.platform.discord.Accent;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Markup;
import tictactoe.platform.discord.MessageBody;
import tictactoe.policy.Theme;
import tictactoe.text.GameText;
import tictactoe.text.Words;

/** The private message of a day's puzzle, and the public ones about it. */
record PuzzleView(Theme theme) {
    /** Marks what was solved at the first try. */
    static final String CROWN = "👑";

    MessageBody of(PuzzleState state) {
        PuzzleProgress progress = state.progress();
        PuzzleStep step = state.step();
        List<String> status = new ArrayList<>(List.of(tries(state)));
        if (progress.isOver()) {
            status.add(streak(progress));
        }
        status.add(Markup.small(
                words().say("puzzle.next", Map.of("when", Markup.relative(PuzzleCalendar.endOf(progress.day()))))));
        Accent outcome = progress.solved() ? Accent.WIN : Accent.LOSS;
        return new StudyView(
                        state.study(),
                        theme,
                        cell -> step.id(PuzzleAction.PUZZLE_CELL, cell),
                        cursor -> PuzzleIds.sealed(step.id(PuzzleAction.PUZZLE_LINE, cursor.code())))
                .body(heading(progress.day()), status, controls(state))
                .accented(state.study().isPlaying() ? Accent.PLAY : outcome);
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
                result + "\n" + words().direction().isolated(squares) + " · " + streak(progress), invitations());
    }

    MessageBody post(DailyPost post, Puzzle puzzle) {
        List<String> lines =
                new ArrayList<>(List.of(heading(post.day()), StudyView.problem(puzzle, puzzle.start(), theme)));
        new GameText(words(), puzzle.variant())
                .nextToGo(puzzle.start().position(), theme.symbols()::of)
                .map(Markup::small)
                .ifPresent(lines::add);
        if (!post.groups().isEmpty()) {
            lines.addAll(solvers(post));
        }
        if (post.streak() > 0) {
            lines.add(words().say("puzzle.server-streak", Map.of("streak", post.streak())));
        }
        return MessageBody.of(String.join("\n", lines), invitations());
    }

    /** A line for each number of tries, under one that names those whose tries are not known. */
    private List<String> solvers(DailyPost post) {
        String others = "";
        List<String> lines = new ArrayList<>();
        for (DailyPost.Group group : post.groups()) {
            String members = Markup.someOf(group.named(), group.count());
            if (group.tries() == DailyPost.UNKNOWN_TRIES) {
                others = members;
            } else {
                lines.add((group.tries() == 1 ? CROWN + " " : "")
                        + words().say("puzzle.try", Map.of("try", group.tries(), "tries", PuzzleProgress.TRIES))
                        + " · " + words().direction().isolated(members));
            }
        }
        lines.add(0, words().say("puzzle.solvers", Map.of("members", others)).strip());
        return lines;
    }

    private String tries(PuzzleState state) {
        PuzzleProgress progress = state.progress();
        Study study = state.study();
        PuzzleText text = StudyView.text(study.attempt().puzzle(), theme);
        if (study.isPlaying() || progress.solved()) {
            return text.tries(progress);
        }
        return progress.isOver() && !study.cursor().onSolution()
                ? text.solution(study.solution())
                : words().say("puzzle.tries-left", Map.of("tries", PuzzleProgress.TRIES - progress.failed()));
    }

    private List<Button> controls(PuzzleState state) {
        List<Button> buttons = new ArrayList<>();
        if (state.progress().isOver()) {
            buttons.add(state.start().id(PuzzleAction.SHARE_PUZZLE, 0).button(ButtonStyle.PRIMARY, "share", words()));
        } else if (!state.study().isPlaying()) {
            buttons.add(state.start().id(PuzzleAction.TRY_AGAIN, 0).button(ButtonStyle.PRIMARY, words()));
        }
        buttons.add(PuzzleAction.newRun(ButtonStyle.SECONDARY, words()));
        return buttons;
    }

    private String heading(LocalDate day) {
        return "### " + words().say("puzzle.title", Map.of("date", day));
    }

    private String streak(PuzzleProgress progress) {
        return words().say("puzzle.streak", Map.of("streak", progress.streak().length()));
    }

    private List<Button> invitations() {
        return List.of(
                ButtonId.of(PuzzleAction.SOLVE, 0).button(ButtonStyle.PRIMARY, words()),
                PuzzleAction.newRun(ButtonStyle.SECONDARY, words()));
    }

    private Words words() {
        return theme.words();
    }
}
