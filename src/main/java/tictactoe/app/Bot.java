package tictactoe.app;

import java.time.Clock;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tictactoe.app.config.Config;
import tictactoe.app.config.Token;
import tictactoe.discord.FrontEnd;
import tictactoe.discord.dispatch.AdmissionControl;
import tictactoe.discord.gateway.CommandRegistration;
import tictactoe.discord.gateway.ConnectionException;
import tictactoe.discord.gateway.DiscordApi;
import tictactoe.discord.gateway.GuildEvents;
import tictactoe.discord.gateway.RestTransport;
import tictactoe.discord.gateway.Shards;
import tictactoe.discord.view.MatchView;
import tictactoe.engine.Engines;
import tictactoe.runtime.Clocks;
import tictactoe.runtime.Meters;
import tictactoe.runtime.OrderedRetries;
import tictactoe.runtime.PeriodicTasks;
import tictactoe.runtime.ThreadLanes;
import tictactoe.runtime.Threads;
import tictactoe.service.clock.Uptime;
import tictactoe.service.play.Searches;
import tictactoe.service.store.Stores;
import tictactoe.storage.SqlRecordStore;
import tictactoe.storage.SqlStores;
import tictactoe.storage.db.Database;
import tictactoe.text.Languages;

/** A running bot: every part, on real threads and a real connection. */
public final class Bot implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Bot.class);
    private static final Duration SECOND = Duration.ofSeconds(1);

    private final Deque<Runnable> closers = new ArrayDeque<>();
    private final PeriodicTasks tasks = new PeriodicTasks();
    private final OrderedRetries guildChanges = new OrderedRetries("guild-changes", SECOND);
    private final Shards shards;
    private final Wiring wiring;
    private final AdmissionControl admission;
    private volatile boolean registered;

    /**
     * A bot that has yet to {@link #connect}, and can be closed at any moment.
     *
     * @param random must be safe to share between threads
     */
    public Bot(Config config, Token token, Languages languages, Clock clock, RandomGenerator random) {
        Clocks clocks = new Clocks(clock, Clock.systemUTC());
        try {
            Database database = Database.open(config.databaseUrl(), clock);
            closers.push(database::close);
            new SqlRecordStore(database).catchUp();
            Stores stores = SqlStores.over(database);

            DiscordApi api = new DiscordApi(config.apiUrl(), token.value());
            DiscordApi.Gateway gateway = api.awaitGateway();
            int shardCount = config.shards().orElse(gateway.recommendedShards());
            Uptime uptime =
                    new Uptime(stores.uptime(), shardCount, ownShards(config, shardCount), database::upSince, clocks);
            shards = new Shards(api, gateway, ownShards(config, shardCount), uptime);
            closers.push(shards::close);

            Optional<HealthServer> health = config.http().map(HealthServer::new);
            health.ifPresent(running -> closers.push(running::close));
            Meters meters = health.map(HealthServer::meters).orElseGet(Meters::none);

            ThreadLanes lanes = new ThreadLanes();
            ExecutorService shortPool = Searches.newPool("search-short");
            ExecutorService timedPool = Searches.newPool("search-timed");
            RestTransport transport = new RestTransport(shards::rest, meters);
            Searches searches = new Searches(new Engines(config.thinkTime())::of, shortPool, timedPool, meters);
            wiring = Wiring.of(
                    config.hostDefaults(),
                    languages,
                    stores,
                    uptime,
                    new Platform(lanes, searches, transport, MatchView::of, meters, clocks, random));
            admission = new AdmissionControl(lanes, meters, uptime::isDatabaseUp);
            health.ifPresent(server -> server.start(() -> problem(database, transport)));

            // These close from last to first: each hands what it still has to the one above it.
            closers.push(uptime::save);
            closers.push(wiring.receipts()::flush);
            closers.push(lanes::close);
            closers.push(transport::close);
            closers.push(() -> Threads.drain(List.of(shortPool, timedPool), SECOND));
            closers.push(guildChanges::close);
            closers.push(tasks::close);
            closers.push(admission::drain);
            closers.push(uptime::stopClocks);
            keepPlayGoing(database, uptime);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Returns once the shards are ready and the commands registered. */
    public void connect() {
        FrontEnd frontEnd = wiring.frontEnd();
        GuildEvents guildEvents = new GuildEvents(frontEnd.services().guilds(), guildChanges);
        shards.open(frontEnd.dispatcher(admission, wiring::pending), guildEvents);
        tasks.every(Duration.ofMinutes(10), guildEvents::review);
        CommandRegistration registration = frontEnd.registration(shards);
        // Commands belong to the whole application, so of several processes only one registers them.
        if (shards.hasShard(0)) {
            registration.register();
        }
        registered = true;
        tasks.every(Duration.ofMinutes(10), frontEnd.services().puzzles()::prepare);
        LOG.info("Ready. Invite the bot with {}", registration.inviteLink());
    }

    /** Waits until Discord ends the connection for good. */
    ConnectionException awaitLoss() {
        return shards.awaitLoss();
    }

    @Override
    public synchronized void close() {
        while (!closers.isEmpty()) {
            Threads.runLogged(closers.pop());
        }
    }

    /** These start before the shards do, since the first is in play long before the last is ready. */
    private void keepPlayGoing(Database database, Uptime uptime) {
        tasks.every(SECOND, shards::ping);
        tasks.every(Duration.ofSeconds(5), uptime::save);
        tasks.every(Duration.ofMillis(500), () -> {
            if (database.upSince().isPresent() || database.probe()) {
                wiring.sweep();
            }
        });
        tasks.every(Duration.ofMinutes(1), () -> {
            wiring.forgetOld();
            uptime.forgetOld();
        });
    }

    private Optional<String> problem(Database database, RestTransport transport) {
        if (!shards.isUp()) {
            return Optional.of("a shard is not connected");
        }
        if (!registered) {
            return Optional.of("the commands are not registered");
        }
        if (!database.probe()) {
            return Optional.of("the database takes no writes");
        }
        return transport.keepsFailing() ? Optional.of("requests to Discord keep failing") : Optional.empty();
    }

    private static Set<Integer> ownShards(Config config, int count) {
        return config.shardIds().isEmpty()
                ? IntStream.range(0, count).boxed().collect(Collectors.toSet())
                : Set.copyOf(config.shardIds());
    }
}
