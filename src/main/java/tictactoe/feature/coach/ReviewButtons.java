package tictactoe.feature.coach;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import tictactoe.common.Named;
import tictactoe.common.Request;
import tictactoe.common.Result;
import tictactoe.feature.PrivateScreens;
import tictactoe.platform.discord.ButtonHandler;
import tictactoe.platform.discord.ButtonId;
import tictactoe.policy.Themes;

/** Review, which answers in private, and the buttons of that answer. */
record ReviewButtons(Reviews reviews, Themes themes) {
    Map<Named, ButtonHandler> clicks() {
        return Map.of(
                CoachAction.REVIEW,
                (interaction, id) -> screens(id).open(interaction, reviews.open(interaction.request(), id.subject())),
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
        return (interaction, id) -> screens(id).rewrite(interaction, page.apply(interaction.request(), id));
    }

    private PrivateScreens<Reviews.Page> screens(ButtonId id) {
        return new PrivateScreens<>(
                themes,
                (theme, page) ->
                        new ReviewView(id.subject(), page, theme.on(page.game().variant())).body());
    }
}
