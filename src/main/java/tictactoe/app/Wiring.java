package tictactoe.app;

import java.time.Clock;
import java.util.random.RandomGenerator;
import tictactoe.app.config.Config;
import tictactoe.community.HostDefaults;
import tictactoe.discord.dispatch.Themes;
import tictactoe.discord.gateway.Shards;
import tictactoe.discord.reply.Replies;
import tictactoe.engine.Engines;
import tictactoe.runtime.Lanes;
import tictactoe.runtime.Meters;
import tictactoe.service.Services;
import tictactoe.service.admin.Guilds;
import tictactoe.service.admin.Members;
import tictactoe.service.admin.Settings;
import tictactoe.service.clock.Sweep;
import tictactoe.service.clock.Unseen;
import tictactoe.service.clock.Uptime;
import tictactoe.service.play.BotPlayer;
import tictactoe.service.play.ChannelCache;
import tictactoe.service.play.Coach;
import tictactoe.service.play.Difficulty;
import tictactoe.service.play.Exhibitions;
import tictactoe.service.play.Lobby;
import tictactoe.service.play.Matches;
import tictactoe.service.play.Play;
import tictactoe.service.play.Searches;
import tictactoe.service.play.StartLimits;
import tictactoe.service.store.GuildStore;
import tictactoe.service.store.MatchStore;
import tictactoe.service.store.MemberStore;
import tictactoe.storage.SqlActivityStore;
import tictactoe.storage.SqlExhibitionStore;
import tictactoe.storage.SqlGuildStore;
import tictactoe.storage.SqlMatchStore;
import tictactoe.storage.SqlMemberStore;
import tictactoe.storage.SqlRecordStore;
import tictactoe.storage.db.Database;
import tictactoe.text.Languages;

/** Every part between the database and the connection, each given the parts that it needs. */
record Wiring(Services services, Replies replies, Searches searches, Sweep sweep, StartLimits limits) {
    static Wiring wire(
            Config config,
            Languages languages,
            Database database,
            Shards connection,
            Meters meters,
            Clock clock,
            RandomGenerator random) {
        MatchStore matchStore = new SqlMatchStore(database);
        MemberStore memberStore = new SqlMemberStore(database);
        GuildStore guildStore = new SqlGuildStore(database);
        Uptime uptime = connection.uptime();

        Lanes lanes = new Lanes();
        ChannelCache cache = new ChannelCache(matchStore, meters);
        Settings settings = new Settings(hostDefaults(config), guildStore, clock);
        Members members = new Members(memberStore, cache, meters, clock);
        Matches matches = new Matches(cache, settings, uptime, new Unseen(clock), meters);
        Replies replies = connection.replies(new Themes(languages, settings, members), matches, lanes, meters, clock);

        Searches searches = new Searches(new Engines(config.thinkTime()), meters);
        BotPlayer bot = new BotPlayer(searches, matches, lanes, random, replies.painter()::repaint);
        StartLimits limits = new StartLimits(settings, new SqlActivityStore(database));
        Lobby lobby = new Lobby(matches, settings, limits, members, bot, random);
        Services services = new Services(
                lanes,
                matches,
                lobby,
                new Play(matches, bot),
                new Difficulty(memberStore, settings, matches, bot),
                new Coach(matches, searches, random),
                new Exhibitions(new SqlExhibitionStore(database), lobby, searches, random),
                settings,
                members,
                new Guilds(guildStore, settings, matches, lanes, uptime, clock),
                new SqlRecordStore(database));
        return new Wiring(
                services, replies, searches, new Sweep(matchStore, matches, bot, lanes, uptime, clock), limits);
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
