package tictactoe.feature.coach;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import tictactoe.common.Named;
import tictactoe.engine.Decision;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.match.Boards;
import tictactoe.match.Foot;
import tictactoe.platform.discord.ButtonHandler;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Draft;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.PendingInteraction;
import tictactoe.policy.Themes;
import tictactoe.text.GameText;
import tictactoe.text.Words;

/** Undo, and Hint and Review, which answer in private. */
record CoachButtons(Coach coach, Boards boards, Themes themes) {
    static void addTo(Foot foot) {
        Game game = foot.game();
        if (game.isPutAside()) {
            return;
        }
        if (!game.isLive()) {
            foot.add(Foot.Place.MIDDLE, foot.button(CoachAction.REVIEW, ButtonStyle.SECONDARY));
        } else if (game.seats().bot().isPresent()) {
            foot.add(
                    Foot.Place.MIDDLE,
                    foot.button(CoachAction.HINT, ButtonStyle.SECONDARY)
                            .withDisabled(game.botToMove().isPresent()));
            foot.add(
                    Foot.Place.MIDDLE,
                    foot.button(CoachAction.UNDO, ButtonStyle.SECONDARY).withDisabled(!game.canUndo()));
        }
    }

    Map<Named, ButtonHandler> clicks() {
        return Map.of(
                CoachAction.UNDO,
                boards.repainting((request, id) -> coach.undo(request, id.subject(), id.turn())),
                CoachAction.HINT,
                boards.onCurrentMessage(this::hint),
                CoachAction.REVIEW,
                (interaction, id) -> review(interaction, id, Optional.empty(), interaction::replyEphemeralWhenReady),
                CoachAction.REVIEW_STEP,
                (interaction, id) ->
                        review(interaction, id, Optional.of(id.argument()), interaction::rewriteWhenReady));
    }

    private void hint(PendingInteraction interaction, ButtonId id, Match match) {
        coach.hint(interaction.request(), match.id())
                .either(
                        hint -> hint.advice().ifPresentOrElse(advice -> advise(interaction, hint, advice), () -> {
                            boards.answer(interaction, hint.match(), Optional.empty());
                            interaction.explain(hint.match().stage().whyOver());
                        }),
                        interaction::refuse);
    }

    private void advise(PendingInteraction interaction, Coach.Hint hint, CompletableFuture<Decision> advice) {
        GameText gameText =
                new GameText(interaction.words(), hint.match().stage().variant());
        interaction.replyEphemeralWhenReady(advice.thenApply(decision ->
                MessageBody.of(gameText.hint(hint.match().game().orElseThrow().position(), decision))));
    }

    private void review(
            PendingInteraction interaction,
            ButtonId id,
            Optional<Integer> wanted,
            Consumer<CompletableFuture<Draft>> show) {
        Words words = interaction.words();
        coach.review(interaction.request(), id.subject(), wanted)
                .either(
                        found -> show.accept(found.thenApply(step -> () -> ReplayView.of(
                                id.subject(),
                                step.game(),
                                step.review(),
                                step.moves(),
                                step.values(),
                                themes.of(interaction.request().venue()).in(words)))),
                        interaction::refuse);
    }
}
