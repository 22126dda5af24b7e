package tictactoe.feature.puzzle;

import java.time.LocalDate;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import tictactoe.common.Named;
import tictactoe.common.Result;
import tictactoe.common.Venue;
import tictactoe.platform.discord.ButtonHandler;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Command;
import tictactoe.platform.discord.Definitions;
import tictactoe.platform.discord.Draft;
import tictactoe.platform.discord.Options;
import tictactoe.platform.discord.PendingInteraction;
import tictactoe.policy.Themes;
import tictactoe.text.Words;

/** {@code /puzzle}: today's puzzle, in private. */
record PuzzleCommand(Puzzles puzzles, Themes themes) implements Command {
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
        return Map.of(
                PuzzleAction.DAILY_PUZZLE,
                open,
                PuzzleAction.SOLVE,
                open,
                PuzzleAction.PUZZLE_CELL,
                (interaction, id) -> play(interaction, PuzzleView.stepOf(id).then(id.argument())),
                PuzzleAction.TRY_AGAIN,
                (interaction, id) -> play(interaction, PuzzleView.stepOf(id)),
                PuzzleAction.ANOTHER,
                this::practise,
                PuzzleAction.SHARE_PUZZLE,
                this::share);
    }

    @Override
    public void run(PendingInteraction interaction, Options options) {
        open(interaction);
    }

    private void open(PendingInteraction interaction) {
        show(interaction, puzzles.open(interaction.request()), interaction::replyEphemeralWhenReady);
    }

    private void play(PendingInteraction interaction, PuzzleStep step) {
        show(interaction, puzzles.play(interaction.request(), step), interaction::rewriteWhenReady);
    }

    /** The day's own puzzle keeps its message, and with it Share. */
    private void practise(PendingInteraction interaction, ButtonId id) {
        show(
                interaction,
                puzzles.practise(interaction.request()),
                PuzzleView.stepOf(id).practice()
                        ? interaction::rewriteWhenReady
                        : interaction::replyEphemeralWhenReady);
    }

    private void share(PendingInteraction interaction, ButtonId id) {
        PuzzleView view =
                new PuzzleView(themes.of(interaction.challengeRequest().venue()));
        long member = interaction.request().member();
        LocalDate day = PuzzleView.stepOf(id).day();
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

    private void show(
            PendingInteraction interaction,
            Result<CompletableFuture<PuzzleState>> result,
            Consumer<CompletableFuture<Draft>> answer) {
        Words words = interaction.words();
        Venue venue = interaction.request().venue();
        result.either(
                found -> answer.accept(found.thenApply(
                        state -> () -> new PuzzleView(themes.of(venue).in(words)).of(state))),
                interaction::refuse);
    }
}
