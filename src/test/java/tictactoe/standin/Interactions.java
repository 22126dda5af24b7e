package tictactoe.standin;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import net.dv8tion.jda.api.utils.data.DataObject;

/** Sends commands and clicks to the bot, and remembers their tokens. */
final class Interactions {
    private static final int TOKENS_KEPT = 200_000;

    private final Discord discord;
    private final Complaints complaints;
    private final Cache<String, Interaction> byToken = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofMinutes(15))
            .maximumSize(TOKENS_KEPT)
            .build();
    private final Set<CompletableFuture<Answer>> waiting = ConcurrentHashMap.newKeySet();

    Interactions(Discord discord, Complaints complaints) {
        this.discord = discord;
        this.complaints = complaints;
    }

    CompletableFuture<Answer> send(Member member, Channel channel, Optional<Message> clicked, DataObject data) {
        long id = discord.ids().next();
        var token = "interaction-token-" + id;
        var interaction = new Interaction(channel, clicked);
        byToken.put(token, interaction);

        var answer = interaction
                .answer()
                .orTimeout(Patience.LIMIT.toSeconds(), TimeUnit.SECONDS)
                .whenComplete((given, failure) -> {
                    if (failure instanceof TimeoutException) {
                        complaints.add("no answer to " + member + "'s " + data);
                    }
                });
        waiting.add(answer);
        answer.whenComplete((given, failure) -> waiting.remove(answer));

        var payload = Payloads.interaction(member, channel, clicked, discord.bot())
                .put("id", "" + id)
                .put("token", token)
                .put("data", data);
        discord.gateway().dispatch(channel.guild().map(Guild::id).orElse(0L), "INTERACTION_CREATE", payload);
        return answer;
    }

    Optional<Interaction> find(String token) {
        return Optional.ofNullable(byToken.getIfPresent(token));
    }

    void expireTokens() {
        byToken.asMap().values().forEach(Interaction::expire);
    }

    /** Waits until each one is answered, or has been complained about. */
    void settle() {
        waiting.forEach(answer -> answer.exceptionally(failure -> null).join());
    }
}
