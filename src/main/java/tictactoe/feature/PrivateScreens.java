package tictactoe.feature;

import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import tictactoe.common.Result;
import tictactoe.common.Venue;
import tictactoe.platform.discord.Draft;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.PendingInteraction;
import tictactoe.policy.Theme;
import tictactoe.policy.Themes;
import tictactoe.text.Words;

/** Answers with a private message in the member's language, once a search has found what it shows. */
public record PrivateScreens<T>(Themes themes, BiFunction<Theme, T, MessageBody> view) {
    public void open(PendingInteraction interaction, Result<CompletableFuture<T>> result) {
        show(interaction, result, interaction::replyEphemeralWhenReady);
    }

    public void rewrite(PendingInteraction interaction, Result<CompletableFuture<T>> result) {
        show(interaction, result, interaction::rewriteWhenReady);
    }

    private void show(
            PendingInteraction interaction,
            Result<CompletableFuture<T>> result,
            Consumer<CompletableFuture<Draft>> answer) {
        Words words = interaction.words();
        Venue venue = interaction.request().venue();
        result.either(
                found -> answer.accept(found.thenApply(
                        state -> () -> view.apply(themes.of(venue).in(words), state))),
                interaction::refuse);
    }
}
