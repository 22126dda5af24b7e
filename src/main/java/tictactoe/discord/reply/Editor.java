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
import tictactoe.discord.view.MessageBody;
import tictactoe.game.Match;

/** Reaches a match's message when there is no click to answer: by its last token, or else through its channel. */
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

    /** Edits the match's message. The card is made when the request goes, which may be after a wait. */
    CompletableFuture<Long> edit(Match match, Supplier<MessageBody> body) {
        Supplier<CompletableFuture<Long>> byChannel =
                () -> inLine(match, () -> channels.edit(jda.get(), match.channel(), match.message(), body.get()));
        return Optional.ofNullable(tokens.getIfPresent(match.message()))
                .map(token -> byToken(token, body).exceptionallyCompose(failure -> {
                    if (Calls.isContentRefused(failure) || FINAL.contains(Calls.errorOf(failure))) {
                        return CompletableFuture.failedFuture(failure);
                    }
                    tokens.invalidate(match.message());
                    return byChannel.get();
                }))
                .orElseGet(byChannel);
    }

    /** Edits the first answer of an interaction. */
    CompletableFuture<Long> byToken(String token, Supplier<MessageBody> body) {
        return CompletableFuture.completedFuture(token)
                .thenCompose(secret -> calls.send(InteractionHook.from(jda.get(), secret)
                        .editOriginal(body.get().edit())))
                .thenApply(Message::getIdLong);
    }

    /** Posts a message for a match that has none. */
    CompletableFuture<Long> post(Match match, Supplier<MessageBody> body, List<Long> pinged) {
        return inLine(match, () -> channels.post(jda.get(), match.channel(), body.get(), pinged));
    }

    private CompletableFuture<Long> inLine(Match match, Supplier<CompletableFuture<Long>> request) {
        if (!match.venue().installed()) {
            return CompletableFuture.failedFuture(new IllegalStateException("the bot is not in that channel"));
        }
        // A result matters more than a clock that was merely wound up again.
        boolean urgent = !match.isLive() || match.message() == Match.UNSHOWN;
        return channels.turn(urgent).thenCompose(go -> request.get());
    }
}
