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
import tictactoe.discord.Admission;
import tictactoe.discord.Api;
import tictactoe.discord.Connection;
import tictactoe.discord.ConnectionException;
import tictactoe.discord.FrontEnd;
import tictactoe.discord.reply.ChannelRoute;
import tictactoe.discord.reply.Replies;
import tictactoe.service.Meters;
import tictactoe.service.Pulse;
import tictactoe.service.Uptime;
import tictactoe.storage.Database;
import tictactoe.storage.SqlRecordStore;
import tictactoe.text.Catalogue;

/** A running bot: every part, wired together. */
public final class Bot implements AutoCloseable {
    private final Deque<Runnable> closers;
    private final Connection connection;
    private final FrontEnd frontEnd;
    private final Parts parts;
    private final Chores chores;

    private Bot(Deque<Runnable> closers, Connection connection, FrontEnd frontEnd, Parts parts, Chores chores) {
        this.closers = closers;
        this.connection = connection;
        this.frontEnd = frontEnd;
        this.parts = parts;
        this.chores = chores;
    }

    /**
     * A bot that has yet to {@link #connect}, and can be closed at any moment.
     *
     * @param random must be safe to share between threads
     */
    public static Bot assemble(Config config, Token token, Catalogue catalogue, Clock clock, RandomGenerator random) {
        Deque<Runnable> closers = new ArrayDeque<>();
        try {
            Database database = Database.open(config.databaseUrl(), clock);
            closers.push(database::close);
            new SqlRecordStore(database).catchUp();

            Api api = new Api(config.apiUrl(), token.value());
            Api.Gateway gateway = api.gateway();
            Pulse pulse = new Pulse(clock, Clock.systemUTC());
            Uptime uptime =
                    new Uptime(clock, config.shards().orElse(gateway.recommendedShards()), database::upSince, pulse);
            Connection connection = new Connection(api, gateway, shards(config, uptime.shardCount()), uptime);
            closers.push(connection::close);

            Optional<Monitor> monitor =
                    config.http().map(address -> new Monitor(address, () -> ailment(database, connection)));
            monitor.ifPresent(running -> closers.push(running::close));
            Meters meters = monitor.map(Monitor::meters).orElseGet(Meters::none);

            Parts parts = Parts.wire(config, catalogue, database, connection, meters, clock, random);
            Chores chores = new Chores();
            closers.push(chores::close);
            closers.push(parts.services().lanes()::close);
            // A new board's message id comes with Discord's response, and must still find the lanes open.
            closers.push(parts.replies().painter()::awaitIdle);
            closers.push(parts.searches()::close);
            closers.push(uptime::stopClocks);

            Admission admission = new Admission(parts.services().lanes(), meters);
            closers.push(admission::drain);

            keepPlayGoing(chores, parts, database, pulse);
            chores.every(Duration.ofMinutes(1), () -> parts.limits().forgetOld(clock.instant()));
            FrontEnd frontEnd =
                    new FrontEnd(connection, admission, parts.replies(), parts.services(), catalogue, clock);
            return new Bot(closers, connection, frontEnd, parts, chores);
        } catch (RuntimeException e) {
            closers.forEach(Runnable::run);
            throw e;
        }
    }

    /** Returns once the shards are ready and the commands registered. */
    public void connect() {
        frontEnd.open();
        chores.every(Duration.ofMinutes(10), () -> parts.services().servers().review(connection.servers()));
    }

    /** Gives the boards that are on their way to Discord a second to land. */
    public void awaitPaints() {
        parts.replies().painter().awaitIdle();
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
    private static void keepPlayGoing(Chores chores, Parts parts, Database database, Pulse pulse) {
        Replies replies = parts.replies();
        chores.every(Duration.ofMillis(500), pulse::beat);
        chores.every(Duration.ofMillis(500), () -> {
            if (!replies.calls().isCongested()) {
                parts.sweep().run(replies.painter()::repaint);
            }
        });
        chores.every(Duration.ofSeconds(1).dividedBy(ChannelRoute.PER_SECOND), replies.channelRoute()::tick);
        chores.every(Duration.ofSeconds(1), replies.painter()::retryPostponed);
        chores.every(Duration.ofSeconds(1), () -> {
            if (database.upSince().isPresent() || database.probe()) {
                parts.services().lanes().catchUp();
            }
        });
    }

    private static Optional<String> ailment(Database database, Connection connection) {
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
