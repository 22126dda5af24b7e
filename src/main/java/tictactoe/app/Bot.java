package tictactoe.app;

import java.nio.file.Path;
import java.time.Clock;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tictactoe.api.TicTacToe;
import tictactoe.platform.db.Ownership;
import tictactoe.platform.db.ServerLock;
import tictactoe.platform.runtime.Closers;
import tictactoe.platform.runtime.Threads;

/** The standalone bot: the game, on a connection of its own. */
final class Bot implements AutoCloseable {
    /** What Discord has said of the token, before any login. */
    private record Reached(Shards shards, Application application) {
        /** Nobody is to wait for a shard, only to be refused the database then. */
        Set<Integer> shardsOn(Ownership database) {
            database.requireOpenTo(application.idAsLong());
            return shards.ids();
        }
    }

    private static final Logger LOG = LoggerFactory.getLogger(Bot.class);

    private final Optional<HealthServer> health;
    private final Closers closers = new Closers();
    private final TicTacToe game;
    private final Shards shards;
    private final Application application;
    private volatile boolean built;
    private volatile boolean registered;

    /**
     * A bot that has yet to {@link #connect}, and can be closed at any moment.
     *
     * @param random must be safe to share between threads
     */
    Bot(Config config, Token token, Proxies proxies, Path languageFolder, Clock clock, RandomGenerator random) {
        health = config.http().map(address -> new HealthServer(address, this::problem));
        health.ifPresent(server -> closers.addLast(server::close));
        // Each takes about as long as the other, and only the login needs both.
        ExecutorService helper = Executors.newSingleThreadExecutor(Threads.named("start"));
        CompletableFuture<Reached> reached =
                CompletableFuture.supplyAsync(() -> reachDiscord(config, token, proxies), helper);
        try {
            Ownership found = Ownership.of(config.databaseUrl());
            if (!found.opensUnchanged()) {
                found.requireOpenTo(reached.join().application().idAsLong());
            }
            Optional<ServerLock> lock = ServerLock.awaitShards(
                    config.databaseUrl(), () -> reached.join().shardsOn(found));
            lock.ifPresent(held -> closers.addLast(held::close));
            game = builder(config)
                    .languageFolder(languageFolder)
                    .clock(clock)
                    .random(random)
                    .build();
            // The game closes first, so that its last answers can land.
            closers.push(game::close);
            application = reached.join().application();
            Ownership ownership =
                    found.owner().isPresent() ? found : Ownership.claim(config.databaseUrl(), application.idAsLong());
            ownership.requireOpenTo(application.idAsLong());
            shards = reached.join().shards();
            closers.addLast(shards::close);
            lock.ifPresent(held -> held.whenLost(shards::giveWay));
            built = true;
        } catch (RuntimeException e) {
            close();
            throw e instanceof CompletionException && e.getCause() instanceof RuntimeException cause ? cause : e;
        } finally {
            helper.shutdownNow();
        }
    }

    /** Returns once the shards are ready and the commands registered. */
    void connect() {
        shards.open(builder -> game.configure(builder).addEventListeners(game.listener()));
        // Commands belong to the whole application, so of several processes only one registers them.
        if (shards.ids().contains(0)) {
            new CommandRegistration(shards, game::commands).register(application);
        }
        registered = true;
        shards.awaitReady();
        LOG.info("Ready. Invite the bot with {}", application.inviteLink());
    }

    /** Waits until Discord ends the connection for good. */
    ConnectionException awaitLoss() {
        return shards.awaitLoss();
    }

    @Override
    public void close() {
        closers.close();
    }

    private TicTacToe.Builder builder(Config config) {
        TicTacToe.Builder builder = TicTacToe.builder()
                .standalone(true)
                .userInstall(true)
                .databaseUrl(config.databaseUrl())
                .difficulty(config.difficulty().id())
                .language(config.language())
                .moveTimeout(config.moveTimeout())
                .challengeTimeout(config.challengeTimeout())
                .gamesPerChannel(config.gamesPerChannel())
                .startsPerMinute(config.startsPerMinute())
                .thinkTime(config.thinkTime());
        health.ifPresent(server -> builder.meterRegistry(server.registry()));
        return builder;
    }

    private Optional<String> problem() {
        if (!built || !shards.isUp()) {
            return Optional.of("a shard is not connected");
        }
        return registered ? game.problem() : Optional.of("the commands are not registered");
    }

    private static Reached reachDiscord(Config config, Token token, Proxies proxies) {
        DiscordApi api = new DiscordApi(config.apiUrl(), token.value(), proxies);
        DiscordApi.Gateway gateway = api.awaitGateway();
        int count = config.shards().orElse(gateway.recommendedShards());
        return new Reached(new Shards(api, gateway, ownShards(config, count), count), api.awaitApplication());
    }

    private static Set<Integer> ownShards(Config config, int count) {
        return config.shardIds().isEmpty()
                ? IntStream.range(0, count).boxed().collect(Collectors.toSet())
                : Set.copyOf(config.shardIds());
    }
}
