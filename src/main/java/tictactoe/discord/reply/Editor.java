package tictactoe.discord.reply;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.requests.ErrorResponse;
import tictactoe.discord.view.Card;
import tictactoe.game.Table;

/** Reaches a table's message when there is no click to answer: by its last token, or else through its channel. */
public final class Editor {
    /** A minute short of Discord's fifteen. */
    private static final Duration TOKEN_LIFE = Duration.ofMinutes(14);

    private static final int MAX_TOKENS = 30_000;

    /** After these the channel would refuse too. */
    private static final Set<ErrorResponse> FINAL = Set.of(
            ErrorResponse.UNKNOWN_MESSAGE,
            ErrorResponse.UNKNOWN_CHANNEL,
            ErrorResponse.ILLEGAL_OPERATION_ARCHIVED_THREAD,
            ErrorResponse.THREAD_LOCKED);

    private final Supplier<JDA> jda;
    private final Calls calls;
    private final ChannelRoute channels;
    private final Cache<Long, String> tokens;

    public Editor(Supplier<JDA> jda, Calls calls, ChannelRoute channels, Clock clock) {
        this.jda = jda;
        this.calls = calls;
        this.channels = channels;
        this.tokens = Caffeine.newBuilder()
                .maximumSize(MAX_TOKENS)
                .expireAfterWrite(TOKEN_LIFE)
                .ticker(() -> TimeUnit.MILLISECONDS.toNanos(clock.millis()))
                .executor(Runnable::run)
                .build();
    }

    /** Keeps the token of an interaction whose first answer was this message. */
    void remember(long message, String token) {
        tokens.put(message, token);
    }

    /** Edits the table's message. The card is made when the request goes, which may be after a wait. */
    CompletableFuture<Long> edit(Table table, Supplier<Card> card) {
        Supplier<CompletableFuture<Long>> byChannel =
                () -> inLine(table, () -> channels.edit(jda.get(), table.channel(), table.message(), card.get()));
        return Optional.ofNullable(tokens.getIfPresent(table.message()))
                .map(token -> byToken(token, card).exceptionallyCompose(failure -> {
                    if (Calls.isContentRefused(failure) || FINAL.contains(Calls.errorOf(failure))) {
                        return CompletableFuture.failedFuture(failure);
                    }
                    tokens.invalidate(table.message());
                    return byChannel.get();
                }))
                .orElseGet(byChannel);
    }

    /** Edits the first answer of an interaction. */
    CompletableFuture<Long> byToken(String token, Supplier<Card> card) {
        return CompletableFuture.completedFuture(token)
                .thenCompose(secret -> calls.send(InteractionHook.from(jda.get(), secret)
                        .editOriginal(card.get().edit())))
                .thenApply(Message::getIdLong);
    }

    /** Posts a message for a table that has none. */
    CompletableFuture<Long> post(Table table, Supplier<Card> card, List<Long> pinged) {
        return inLine(table, () -> channels.post(jda.get(), table.channel(), card.get(), pinged));
    }

    private CompletableFuture<Long> inLine(Table table, Supplier<CompletableFuture<Long>> request) {
        if (!table.venue().installed()) {
            return CompletableFuture.failedFuture(new IllegalStateException("the bot is not in that channel"));
        }
        // A result matters more than a clock that was merely wound up again.
        boolean urgent = !table.isLive() || table.message() == Table.UNSHOWN;
        return channels.turn(urgent).thenCompose(go -> request.get());
    }
}
