package tictactoe.feature.puzzle;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import tictactoe.common.Named;
import tictactoe.feature.PrivateScreens;
import tictactoe.platform.discord.ButtonHandler;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Command;
import tictactoe.platform.discord.Definitions;
import tictactoe.platform.discord.Options;
import tictactoe.platform.discord.PendingInteraction;
import tictactoe.policy.Themes;

/** {@code /puzzle}: today's puzzle, in private. A run's buttons come and go with it. */
record PuzzleCommand(Puzzles puzzles, RunButtons runs, Themes themes) implements Command {
    static final String NAME = "puzzle";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public CommandData definition(Definitions definitions) {
        return definitions.slash(name());
    }

    @Override
    public Map<Named, ButtonHandler> clicks() {
        ButtonHandler open = (interaction, id) -> open(interaction);
        Map<Named, ButtonHandler> clicks = new HashMap<>(runs.clicks());
        clicks.put(PuzzleAction.DAILY_PUZZLE, open);
        clicks.put(PuzzleAction.SOLVE, open);
        clicks.put(
                PuzzleAction.PUZZLE_CELL,
                PuzzleGone.unless(id -> PuzzleStep.of(id).map(step -> step.then(id.argument())), this::play));
        clicks.put(PuzzleAction.TRY_AGAIN, PuzzleGone.unless(PuzzleStep::of, this::play));
        clicks.put(PuzzleAction.PUZZLE_LINE, this::study);
        clicks.put(
                PuzzleAction.SHARE_PUZZLE,
                PuzzleGone.unless(PuzzleStep::of, (interaction, step) -> share(interaction, step.day())));
        return clicks;
    }

    @Override
    public void run(PendingInteraction interaction, Options options) {
        open(interaction);
    }

    private void open(PendingInteraction interaction) {
        screens().open(interaction, puzzles.open(interaction.request()));
    }

    private void play(PendingInteraction interaction, PuzzleStep step) {
        screens().rewrite(interaction, puzzles.play(interaction.request(), step));
    }

    /** Its id is sealed, or any move could be put in it and judged at no cost. */
    private void study(PendingInteraction interaction, ButtonId id) {
        Study.Cursor cursor = Study.Cursor.of(id.argument());
        PuzzleIds.opened(id)
                .flatMap(PuzzleStep::of)
                .ifPresentOrElse(
                        step -> screens().rewrite(interaction, puzzles.study(interaction.request(), step, cursor)),
                        () -> interaction.refuse(new PuzzleGone()));
    }

    private void share(PendingInteraction interaction, LocalDate day) {
        PuzzleView view =
                new PuzzleView(themes.of(interaction.challengeRequest().venue()));
        long member = interaction.request().member();

        puzzles.share(interaction.request(), day)
                .either(
                        progress ->
                                interaction.share(view.shared(member, progress), () -> puzzles.unshare(member, day)),
                        refusal -> {
                            if (refusal == PuzzleRefusal.ALREADY_SHARED) {
                                interaction.unlessDoubleClick(() -> interaction.refuse(refusal));
                            } else {
                                interaction.refuse(refusal);
                            }
                        });
    }

    private PrivateScreens<PuzzleState> screens() {
        return new PrivateScreens<>(themes, (theme, state) -> new PuzzleView(theme).of(state));
    }
}
