package tictactoe.runtime;

import com.github.benmanes.caffeine.cache.Cache;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.cache.CaffeineCacheMetrics;
import io.micrometer.core.instrument.composite.CompositeMeterRegistry;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import tictactoe.engine.BotChoice;
import tictactoe.game.Game;
import tictactoe.game.Refusal;
import tictactoe.game.Stage;
import tictactoe.rules.Variant;

/** Everything that the bot counts. Every tag comes from a short fixed list. */
public record Meters(MeterRegistry registry) {
    public static Meters none() {
        return new Meters(new CompositeMeterRegistry());
    }

    public void answered(Duration time) {
        registry.timer("answer").record(time);
    }

    public void refused(Refusal refusal) {
        registry.counter("refusals", "reason", refusal.id()).increment();
    }

    public void dropped() {
        registry.counter("dropped").increment();
    }

    /** {@code code} is Discord's, or 0 where it gave none. */
    public void discordError(int code) {
        registry.counter("discord.errors", "code", Integer.toString(code)).increment();
    }

    public void committed(Optional<Stage> before, Stage after) {
        if (!(after instanceof Game game)) {
            return;
        }
        Optional<Game> earlier = before.filter(Game.class::isInstance).map(Game.class::cast);
        String board = game.variant().id();
        if (earlier.isEmpty()) {
            registry.counter("games.started", "board", board).increment();
        }
        int moves = game.history().length()
                - earlier.map(old -> old.history().length()).orElse(0);
        if (moves > 0) {
            registry.counter("moves", "board", board).increment(moves);
        }
        if (earlier.filter(Game::isLive).isPresent()) {
            ended(game);
        }
    }

    public void ended(Game game) {
        game.ending()
                .ifPresent(ending -> registry.counter(
                                "games.ended",
                                "board",
                                game.variant().id(),
                                "cause",
                                ending.cause().id())
                        .increment());
    }

    public <T> T search(BotChoice botChoice, Variant variant, Supplier<T> search) {
        return registry.timer("search", "board", variant.id(), "mind", botChoice.id())
                .record(search);
    }

    public void watch(Cache<?, ?> channels) {
        CaffeineCacheMetrics.monitor(registry, channels, "channels");
    }
}
