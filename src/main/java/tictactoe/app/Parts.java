package tictactoe.app;

import java.time.Clock;
import java.util.random.RandomGenerator;
import tictactoe.app.config.Config;
import tictactoe.community.HostDefaults;
import tictactoe.discord.Connection;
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
import tictactoe.service.MemberStore;
import tictactoe.service.Members;
import tictactoe.service.Meters;
import tictactoe.service.Play;
import tictactoe.service.Searches;
import tictactoe.service.ServerStore;
import tictactoe.service.Servers;
import tictactoe.service.Services;
import tictactoe.service.Settings;
import tictactoe.service.StartLimits;
import tictactoe.service.Sweep;
import tictactoe.service.TableStore;
import tictactoe.service.Tables;
import tictactoe.service.Unseen;
import tictactoe.service.Uptime;
import tictactoe.storage.Database;
import tictactoe.storage.SqlActivityStore;
import tictactoe.storage.SqlExhibitionStore;
import tictactoe.storage.SqlMemberStore;
import tictactoe.storage.SqlRecordStore;
import tictactoe.storage.SqlServerStore;
import tictactoe.storage.SqlTableStore;
import tictactoe.text.Catalogue;

/** Every part between the database and the connection, each given the parts that it needs. */
record Parts(Services services, Replies replies, Searches searches, Sweep sweep, StartLimits limits) {
    static Parts wire(
            Config config,
            Catalogue catalogue,
            Database database,
            Connection connection,
            Meters meters,
            Clock clock,
            RandomGenerator random) {
        TableStore tableStore = new SqlTableStore(database);
        MemberStore memberStore = new SqlMemberStore(database);
        ServerStore serverStore = new SqlServerStore(database);
        Uptime uptime = connection.uptime();

        Lanes lanes = new Lanes();
        ChannelCache cache = new ChannelCache(tableStore, meters);
        Settings settings = new Settings(hostDefaults(config), serverStore, clock);
        Members members = new Members(memberStore, cache, meters, clock);
        Tables tables = new Tables(cache, settings, uptime, new Unseen(clock), meters);
        Replies replies = connection.replies(new Looks(catalogue, settings, members), tables, lanes, meters, clock);

        Searches searches = new Searches(new Engines(config.thinkTime()), meters);
        BotPlayer bot = new BotPlayer(searches, tables, lanes, random, replies.painter()::repaint);
        StartLimits limits = new StartLimits(settings, new SqlActivityStore(database));
        Lobby lobby = new Lobby(tables, settings, limits, members, bot, random);
        Services services = new Services(
                lanes,
                tables,
                lobby,
                new Play(tables, bot),
                new Difficulty(memberStore, settings, tables, bot),
                new Coach(tables, searches, random),
                new Exhibitions(new SqlExhibitionStore(database), lobby, searches, random),
                settings,
                members,
                new Servers(serverStore, settings, tables, lanes, uptime, clock),
                new SqlRecordStore(database));
        return new Parts(services, replies, searches, new Sweep(tableStore, tables, bot, lanes, uptime, clock), limits);
    }

    private static HostDefaults hostDefaults(Config config) {
        return new HostDefaults(
                config.difficulty(),
                config.language(),
                config.moveTimeout(),
                config.challengeTimeout(),
                config.gamesPerChannel(),
                config.startsPerMinute());
    }
}
