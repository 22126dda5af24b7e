package tictactoe.app;

import java.time.Clock;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tictactoe.app.config.Config;
import tictactoe.app.config.Token;
import tictactoe.discord.FrontEnd;
import tictactoe.discord.dispatch.AdmissionControl;
import tictactoe.discord.gateway.ConnectionException;
import tictactoe.discord.gateway.DiscordApi;
import tictactoe.discord.gateway.Shards;
import tictactoe.discord.reply.ChannelRoute;
import tictactoe.discord.reply.Replies;
import tictactoe.runtime.Meters;
import tictactoe.runtime.PeriodicTasks;
import tictactoe.service.clock.SuspendDetector;
import tictactoe.service.clock.Uptime;
import tictactoe.storage.SqlRecordStore;
import tictactoe.storage.db.Database;
import tictactoe.text.Languages;

/** A running bot: every part, wired together. */
public final class Bot implements AutoCloseable {
    private final Deque<Runnable> closers;
    private final Shards connection;
    private final FrontEnd frontEnd;
    private final Wiring wiring;
    private final PeriodicTasks tasks;

    private Bot(Deque<Runnable> closers, Shards connection, FrontEnd frontEnd, Wiring wiring, PeriodicTasks tasks) {
        this.closers = closers;
        this.connection = connection;
        this.frontEnd = frontEnd;
        this.wiring = wiring;
        this.tasks = tasks;
    }

    /**
     * A bot that has yet to {@link #connect}, and can be closed at any moment.
     *
     * @param random must be safe to share between threads
     */
    public static Bot assemble(Config config, Token token, Languages languages, Clock clock, RandomGenerator random) {
        Deque<Runnable> closers = new ArrayDeque<>();
        try {
            Database database = Database.open(config.databaseUrl(), clock);
            closers.push(database::close);
            new SqlRecordStore(database).catchUp();

            DiscordApi api = new DiscordApi(config.apiUrl(), token.value());
            DiscordApi.Gateway gateway = api.gateway();
            SuspendDetector suspends = new SuspendDetector(clock, Clock.systemUTC());
            Uptime uptime =
                    new Uptime(clock, config.shards().orElse(gateway.recommendedShards()), database::upSince, suspends);
            Shards connection = new Shards(api, gateway, shards(config, uptime.shardCount()), uptime);
            closers.push(connection::close);

            Optional<HealthServer> health =
                    config.http().map(address -> new HealthServer(address, () -> problem(database, connection)));
            health.ifPresent(running -> closers.push(running::close));
            Meters meters = health.map(HealthServer::meters).orElseGet(Meters::none);

            Wiring wiring = Wiring.wire(config, languages, database, connection, meters, clock, random);
            PeriodicTasks tasks = new PeriodicTasks();
            closers.push(tasks::close);
            closers.push(wiring.services().lanes()::close);
            // A new board's message id comes with Discord's response, and must still find the lanes open.
            closers.push(wiring.replies().painter()::awaitIdle);
            closers.push(wiring.searches()::close);
            closers.push(uptime::stopClocks);

            AdmissionControl admission = new AdmissionControl(wiring.services().lanes(), meters);
            closers.push(admission::drain);

            keepPlayGoing(tasks, wiring, database, suspends);
            tasks.every(Duration.ofMinutes(1), () -> wiring.limits().forgetOld(clock.instant()));
            FrontEnd frontEnd =
                    new FrontEnd(connection, admission, wiring.replies(), wiring.services(), languages, clock);
            return new Bot(closers, connection, frontEnd, wiring, tasks);
        } catch (RuntimeException e) {
            closers.forEach(Runnable::run);
            throw e;
        }
    }

    /** Returns once the shards are ready and the commands registered. */
    public void connect() {
        frontEnd.open();
        tasks.every(Duration.ofMinutes(10), () -> wiring.services().guilds().review(connection.guilds()));
    }

    /** Gives the boards that are on their way to Discord a second to land. */
    public void awaitPaints() {
        wiring.replies().painter().awaitIdle();
    }

    /** Waits until Discord ends the connection for good. */
    ConnectionException awaitLoss() {
        return connection.awaitLoss();
    }

    @Override
    public synchronized void close() {
        while (!closers.isEmpty()) {
            closers.pop().run();
        }
    }

    /** These start before the shards do, since the first is in play long before the last is ready. */
    private static void keepPlayGoing(PeriodicTasks tasks, Wiring wiring, Database database, SuspendDetector suspends) {
        Replies replies = wiring.replies();
        tasks.every(Duration.ofMillis(500), suspends::beat);
        tasks.every(Duration.ofMillis(500), () -> {
            if (!replies.calls().isCongested()) {
                wiring.sweep().run(replies.painter()::repaint);
            }
        });
        tasks.every(Duration.ofSeconds(1).dividedBy(ChannelRoute.PER_SECOND), replies.channelRoute()::tick);
        tasks.every(Duration.ofSeconds(1), replies.painter()::retryPostponed);
        tasks.every(Duration.ofSeconds(1), () -> {
            if (database.upSince().isPresent() || database.probe()) {
                wiring.services().lanes().catchUp();
            }
        });
    }

    private static Optional<String> problem(Database database, Shards connection) {
        if (!connection.isUp()) {
            return Optional.of("a shard is not connected");
        }
        return database.probe() ? Optional.empty() : Optional.of("the database takes no writes");
    }

    private static Set<Integer> shards(Config config, int count) {
        return config.shardIds().isEmpty()
                ? IntStream.range(0, count).boxed().collect(Collectors.toSet())
                : Set.copyOf(config.shardIds());
    }
}
