package tictactoe.feature.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import tictactoe.platform.discord.Accent;
import tictactoe.platform.discord.Markup;
import tictactoe.platform.discord.MessageBody;
import tictactoe.policy.Theme;
import tictactoe.text.Words;

/** A run's private message, and the public one with its score. */
record RunView(Theme theme) {
    MessageBody of(RunState state) {
        RunStep step = state.step();
        RunStep standing = state.standing();
        String heading = "### " + words().say("button.puzzle-run")
                + (state.afterSolve() ? "\n✅ " + words().say("puzzle.run-solved") : "");
        List<String> status = new ArrayList<>(List.of(score(standing)));
        if (standing.isOver()) {
            status.add(words().say("puzzle.run-over"));
        } else if (standing.number() == 0) {
            status.add(Markup.small(words().say("puzzle.run-rule")));
        }
        Accent playing = state.afterSolve() ? Accent.WIN : Accent.PLAY;
        return new StudyView(state.study(), theme, cell -> step.then(cell).id(), step::id)
                .body(heading, status, state.study().isPlaying() ? List.of() : controls(standing))
                .accented(state.study().isPlaying() ? playing : Accent.LOSS);
    }

    MessageBody shared(long member, RunStep end) {
        return MessageBody.of(
                words().say("puzzle.run-shared", Map.of("member", Markup.member(member), "score", end.score())),
                List.of(PuzzleAction.newRun(ButtonStyle.PRIMARY, words())));
    }

    private String score(RunStep standing) {
        String lives = "❤️".repeat(RunStep.LIVES - standing.misses()) + "🖤".repeat(standing.misses());
        return words().say("puzzle.run-score", Map.of("score", standing.score())) + " · "
                + words().direction().isolated(lives);
    }

    private List<Button> controls(RunStep standing) {
        return standing.isOver()
                ? List.of(
                        standing.id().button(ButtonStyle.PRIMARY, "share", words()),
                        PuzzleAction.newRun(ButtonStyle.SECONDARY, words()))
                : List.of(standing.id().button(ButtonStyle.PRIMARY, "next-puzzle", words()));
    }

    private Words words() {
        return theme.words();
    }
}
