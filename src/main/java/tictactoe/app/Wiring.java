package tictactoe.app;

import java.time.Clock;
import java.util.List;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import tictactoe.community.HostDefaults;
import tictactoe.discord.FrontEnd;
import tictactoe.discord.board.Boards;
import tictactoe.discord.delivery.Reconciler;
import tictactoe.discord.dispatch.Incoming;
import tictactoe.discord.dispatch.PendingInteraction;
import tictactoe.discord.dispatch.Themes;
import tictactoe.runtime.Lanes;
import tictactoe.service.Services;
import tictactoe.service.admin.Guilds;
import tictactoe.service.admin.Members;
import tictactoe.service.admin.Settings;
import tictactoe.service.clock.MatchClock;
import tictactoe.service.clock.Receipts;
import tictactoe.service.clock.Sweep;
import tictactoe.service.clock.Uptime;
import tictactoe.service.play.BotPlayer;
import tictactoe.service.play.ChannelCache;
import tictactoe.service.play.Coach;
import tictactoe.service.play.Commits;
import tictactoe.service.play.Difficulty;
import tictactoe.service.play.Exhibitions;
import tictactoe.service.play.GameMeters;
import tictactoe.service.play.Lobby;
import tictactoe.service.play.Matches;
import tictactoe.service.play.Play;
import tictactoe.service.play.Searches;
import tictactoe.service.play.StartLimits;
import tictactoe.service.store.Due;
import tictactoe.service.store.Stores;
import tictactoe.text.Languages;

/** Every part between the stores and the platform, each given the parts that it needs. */
public record Wiring(FrontEnd frontEnd, Platform platform, Receipts receipts, List<Sweep> sweeps, StartLimits limits) {
    public static Wiring of(HostDefaults host, Languages languages, Stores stores, Uptime uptime, Platform platform) {
        Lanes lanes = platform.lanes();
        Clock clock = platform.clocks().stored();
        Searches searches = platform.searches();
        RandomGenerator random = platform.random();

        Settings settings = new Settings(host, stores.guilds(), clock);
        Receipts receipts = new Receipts(stores.paints());
        Commits commits = new Commits(lanes);
        Matches matches = new Matches(
                new ChannelCache(stores.matches(), platform.meters()),
                new MatchClock(settings::timing, uptime, receipts),
                commits);
        Members members = new Members(stores.members(), matches::announce, clock);
        BotPlayer bot = new BotPlayer(searches, matches, lanes, random);
        StartLimits limits = new StartLimits(settings, stores.activity());
        Lobby lobby = new Lobby(matches, settings, limits, members, stores.records(), bot, random);
        Services services = new Services(
                matches,
                lobby,
                new Play(matches, bot),
                new Difficulty(stores.members(), settings, matches),
                new Coach(matches, searches, random),
                new Exhibitions(stores.exhibitions(), lobby, searches, random),
                settings,
                members,
                new Guilds(stores.guilds(), settings, matches, uptime, clock),
                stores.records());
        Boards boards = new Boards(
                new Reconciler(platform.transport(), lanes, platform.clocks()),
                matches,
                receipts,
                stores.paints(),
                new Themes(languages, settings, members),
                platform.view(),
                platform.clocks());

        commits.listen(new GameMeters(platform.meters())::count);
        commits.listen(commit -> bot.think(commit.after()));
        commits.listen(boards::committed);

        Consumer<Due> settle = due -> matches.guarding(
                due.channel(),
                due.id(),
                () -> matches.settle(due.channel(), due.id()).ifPresent(bot::think));
        List<Sweep> sweeps = List.of(
                new Sweep(stores.matches()::overdue, settle, lanes, uptime, clock),
                new Sweep(stores.paints()::due, boards::due, lanes, uptime, clock));
        return new Wiring(new FrontEnd(services, boards, languages, clock), platform, receipts, sweeps, limits);
    }

    public PendingInteraction pending(Incoming incoming) {
        return new PendingInteraction(
                incoming, platform.transport(), frontEnd.boards().themes(), platform.meters());
    }

    /** Writes down what has been painted, and then attends to what is due. */
    public void sweep() {
        receipts.flush();
        sweeps.forEach(Sweep::run);
    }
}
