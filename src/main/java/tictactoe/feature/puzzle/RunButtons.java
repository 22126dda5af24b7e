package tictactoe.feature.puzzle;

import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import tictactoe.common.Named;
import tictactoe.common.Refusal;
import tictactoe.common.Result;
import tictactoe.feature.PrivateScreens;
import tictactoe.platform.discord.ButtonHandler;
import tictactoe.platform.discord.PendingInteraction;
import tictactoe.policy.StartLimits;
import tictactoe.policy.Themes;

/** The buttons that start a run, play it and share it. */
record RunButtons(Runs runs, StartLimits limits, Themes themes, RandomGenerator random) {
    Map<Named, ButtonHandler> clicks() {
        ButtonHandler start = (interaction, id) -> start(interaction);
        return Map.of(
                PuzzleAction.PUZZLE_RUN,
                start,
                PuzzleAction.ANOTHER,
                start,
                PuzzleAction.RUN_STEP,
                PuzzleGone.unless(RunStep::read, this::play),
                PuzzleAction.SHARE_RUN,
                PuzzleGone.unless(RunStep::read, this::share));
    }

    /** In a message of its own, so that the one before keeps its Share. */
    private void start(PendingInteraction interaction) {
        screens()
                .open(
                        interaction,
                        Result.unless(
                                limits.denial(interaction.request()),
                                () -> runs.at(RunStep.first(random), Study.Cursor.LATEST)));
    }

    private void play(PendingInteraction interaction, RunStep.Target target) {
        screens()
                .rewrite(
                        interaction,
                        Result.unless(
                                limits.denial(interaction.request()),
                                () -> runs.click(interaction.clickedMessage(), target)));
    }

    private void share(PendingInteraction interaction, RunStep.Target target) {
        long message = interaction.clickedMessage();
        Optional<Refusal> objection = limits.admitShare(interaction.request());
        if (objection.isPresent() || !runs.claimShare(message)) {
            interaction.refuse(objection.orElse(PuzzleRefusal.ALREADY_SHARED));
            return;
        }
        RunView view = new RunView(themes.of(interaction.challengeRequest().venue()));
        interaction.share(view.shared(interaction.request().member(), target.step()), () -> runs.releaseShare(message));
    }

    private PrivateScreens<RunState> screens() {
        return new PrivateScreens<>(themes, (theme, state) -> new RunView(theme).of(state));
    }
}
