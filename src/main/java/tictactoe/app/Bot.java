package tictactoe.app;

import java.time.Clock;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tictactoe.app.config.Config;
import tictactoe.app.config.Token;
import tictactoe.community.ServerSettings;
import tictactoe.discord.Api;
import tictactoe.discord.Connection;
import tictactoe.discord.ConnectionException;
import tictactoe.discord.FrontEnd;
import tictactoe.discord.reply.ChannelRoute;
import tictactoe.discord.reply.Painter;
import tictactoe.discord.reply.Replies;
import tictactoe.discord.view.Looks;
import tictactoe.engine.Engines;
import tictactoe.service.BotPlayer;
import tictactoe.service.ChannelCache;
import tictactoe.service.Coach;
import tictactoe.service.Difficulty;
import tictactoe.service.Exhibitions;
import tictactoe.service.Lanes;
import tictactoe.service.Lobby;
import tictactoe.service.Play;
import tictactoe.service.Searches;
import tictactoe.service.Services;
import tictactoe.service.Settings;
import tictactoe.service.StartLimits;
import tictactoe.service.Sweep;
import tictactoe.service.TableStore;
import tictactoe.service.Tables;
import tictactoe.service.Uptime;
import tictactoe.storage.Database;
import tictactoe.storage.SqlActivityStore;
import tictactoe.storage.SqlExhibitionStore;
import tictactoe.storage.SqlMemberStore;
import tictactoe.storage.SqlTableStore;
import tictactoe.text.Catalogue;

/** A running bot: every part, wired together. */
public final class Bot implements AutoCloseable {
    private final Deque<Runnable> closers;
    private final Connection connection;
    private final Painter painter;

    private Bot(Deque<Runnable> closers, Connection connection, Painter painter) {
        this.closers = closers;
        this.connection = connection;
        this.painter = painter;
    }

    /**
     * Returns once the shards are ready and the commands registered.
     *
     * @param random must be safe to share between threads
     */
    public static Bot start(Config config, Token token, Catalogue catalogue, Clock clock, RandomGenerator random) {
        Deque<Runnable> closers = new ArrayDeque<>();
        try {
            Database database = Database.open(config.databaseUrl(), clock);
            closers.push(database::close);

            Api api = new Api(config.apiUrl(), token.value());
            Api.Gateway gateway = api.gateway();
            Uptime uptime = new Uptime(clock, config.shards().orElse(gateway.recommendedShards()), database::upSince);
            Connection connection = new Connection(api, gateway, shards(config, uptime.shardCount()), uptime);
            closers.push(connection::close);

            Lanes lanes = new Lanes();
            closers.push(lanes::close);
            TableStore store = new SqlTableStore(database);
            Settings settings = new Settings(hostDefaults(config), clock);
            Tables tables = new Tables(new ChannelCache(store), settings, uptime);
            StartLimits limits = new StartLimits(settings, new SqlActivityStore(database));
            Replies replies = connection.replies(new Looks(catalogue, settings), tables, lanes, clock);
            Painter painter = replies.painter();
            // A new board's message id comes with Discord's response, and must still find the lanes open.
            closers.push(painter::awaitIdle);
            Searches searches = new Searches(new Engines(config.thinkTime()));
            closers.push(searches::close);
            BotPlayer bot = new BotPlayer(searches, tables, lanes, random, painter::repaint);
            Lobby lobby = new Lobby(tables, settings, limits, bot, random);
            Services services = new Services(
                    lanes,
                    tables,
                    lobby,
                    new Play(tables, bot),
                    new Difficulty(new SqlMemberStore(database), settings, tables, bot),
                    new Coach(tables, searches, random),
                    new Exhibitions(new SqlExhibitionStore(database), lobby, searches, random),
                    clock);
            FrontEnd frontEnd = new FrontEnd(connection, replies, services, catalogue);

            Chores chores = new Chores();
            closers.push(chores::close);
            Sweep sweep = new Sweep(store, tables, bot, lanes, uptime, clock);
            chores.every(Duration.ofMillis(500), () -> sweep.run(painter::repaint));
            chores.every(Duration.ofSeconds(1).dividedBy(ChannelRoute.PER_SECOND), replies.channelRoute()::tick);
            chores.every(Duration.ofSeconds(1), database::probe);
            chores.every(Duration.ofMinutes(1), () -> limits.forgetOld(clock.instant()));

            frontEnd.open();
            return new Bot(closers, connection, painter);
        } catch (RuntimeException e) {
            closers.forEach(Runnable::run);
            throw e;
        }
    }

    /** Gives the boards that are on their way to Discord a second to land. */
    public void awaitPaints() {
        painter.awaitIdle();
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

    private static Set<Integer> shards(Config config, int count) {
        return config.shardIds().isEmpty()
                ? IntStream.range(0, count).boxed().collect(Collectors.toSet())
                : Set.copyOf(config.shardIds());
    }

    private static ServerSettings hostDefaults(Config config) {
        return new ServerSettings(
                config.difficulty(),
                config.language(),
                config.moveTimeout(),
                config.challengeTimeout(),
                config.gamesPerChannel(),
                config.startsPerMinute());
    }
}
