package tictactoe.feature.coach;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import tictactoe.common.Named;
import tictactoe.common.Request;
import tictactoe.common.Result;
import tictactoe.platform.discord.ButtonHandler;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Draft;
import tictactoe.platform.discord.PendingInteraction;
import tictactoe.policy.Themes;
import tictactoe.text.Words;

/** Review, which answers in private, and the buttons of that answer. */
record ReviewButtons(Reviews reviews, Themes themes) {
    Map<Named, ButtonHandler> clicks() {
        return Map.of(
                CoachAction.REVIEW,
                (interaction, id) -> show(
                        interaction,
                        id,
                        reviews.open(interaction.request(), id.subject()),
                        interaction::replyEphemeralWhenReady),
                CoachAction.REVIEW_STEP,
                turning((request, id) -> reviews.step(request, id.subject(), id.argument(), false)),
                CoachAction.REVIEW_STEP_COLOURED,
                turning((request, id) -> reviews.step(request, id.subject(), id.argument(), true)),
                CoachAction.REVIEW_BOARD,
                turning((request, id) -> reviews.chooseBoard(request, id.subject(), id.turn(), id.argument(), false)),
                CoachAction.REVIEW_BOARD_COLOURED,
                turning((request, id) -> reviews.chooseBoard(request, id.subject(), id.turn(), id.argument(), true)),
                CoachAction.REVIEW_TRY,
                turning((request, id) -> reviews.attempt(request, id.subject(), id.turn(), id.argument())));
    }

    private ButtonHandler turning(BiFunction<Request, ButtonId, Result<CompletableFuture<Reviews.Page>>> page) {
        return (interaction, id) ->
                show(interaction, id, page.apply(interaction.request(), id), interaction::rewriteWhenReady);
    }

    private void show(
            PendingInteraction interaction,
            ButtonId id,
            Result<CompletableFuture<Reviews.Page>> result,
            Consumer<CompletableFuture<Draft>> answer) {
        Words words = interaction.words();
        result.either(
                found -> answer.accept(found.thenApply(page -> () -> new ReviewView(
                                id.subject(),
                                page,
                                themes.of(interaction.request().venue())
                                        .in(words)
                                        .on(page.game().variant()))
                        .body())),
                interaction::refuse);
    }
}
