package tictactoe.wiring;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import tictactoe.community.HostDefaults;
import tictactoe.discord.FrontEnd;
import tictactoe.discord.board.Boards;
import tictactoe.discord.board.Notices;
import tictactoe.discord.delivery.Reconciler;
import tictactoe.discord.dispatch.Incoming;
import tictactoe.discord.dispatch.PendingInteraction;
import tictactoe.discord.dispatch.Themes;
import tictactoe.puzzle.PuzzleCalendar;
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
import tictactoe.service.play.NextGames;
import tictactoe.service.play.Play;
import tictactoe.service.play.Reminders;
import tictactoe.service.play.Searches;
import tictactoe.service.play.StartLimits;
import tictactoe.service.puzzle.Puzzles;
import tictactoe.service.store.Due;
import tictactoe.service.store.Stores;
import tictactoe.service.tournament.Tournaments;
import tictactoe.text.Languages;

/** Every part between the stores and the platform, each given the parts that it needs. */
public record Wiring(FrontEnd frontEnd, Platform platform, Receipts receipts, List<Sweep> sweeps, Stores stores) {
    /** Two days more than the longest clock, so that a reminder is still known when its turn ends. */
    private static final Duration NOTICES_KEPT = Duration.ofDays(9);

    public static Wiring of(HostDefaults host, Languages languages, Stores stores, Uptime uptime, Platform platform) {
        Lanes lanes = platform.lanes();
        Clock clock = platform.clocks().stored();
        Searches searches = platform.searches();
        RandomGenerator random = platform.random();

        Settings settings = new Settings(host, stores.guilds(), clock);
        Receipts receipts = new Receipts(stores.paints());
        Commits commits = new Commits(lanes);
        MatchClock matchClock = new MatchClock(settings::timing, uptime, receipts);
        Matches matches = new Matches(new ChannelCache(stores.matches(), platform.meters()), matchClock, commits);
        Members members = new Members(stores.members(), matches::announce, clock);
        BotPlayer bot = new BotPlayer(searches, matches, lanes, random);
        StartLimits limits = new StartLimits(settings, stores.activity());
        Lobby lobby = new Lobby(matches, settings, limits, members, stores.records(), bot, random);
        Puzzles puzzles = new Puzzles(new PuzzleCalendar(), stores.puzzles(), limits, searches, clock, random);
        Tournaments tournaments = new Tournaments(stores.tournaments(), matches, limits, settings);
        Services services = new Services(
                matches,
                lobby,
                new NextGames(matches, lobby, settings, limits, stores.members(), bot),
                limits,
                new Play(matches, bot),
                new Difficulty(stores.members(), settings, matches),
                new Coach(matches, searches, random),
                new Exhibitions(stores.exhibitions(), lobby, searches, random),
                settings,
                members,
                new Guilds(stores.guilds(), settings, matches, stores.puzzles(), uptime, clock),
                stores.records(),
                puzzles,
                tournaments);
        Boards boards = new Boards(
                new Reconciler(platform.transport(), lanes, platform.clocks()),
                matches,
                receipts,
                stores.paints(),
                new Themes(languages, settings, members),
                platform.view(),
                platform.clocks());

        Notices notices = new Notices(
                boards.reconciler(),
                stores.notices(),
                matches,
                stores.tournaments(),
                puzzles,
                boards.themes(),
                platform.clocks());

        commits.listen(new GameMeters(platform.meters())::count);
        commits.listen(commit -> bot.think(commit.after()));
        commits.listen(boards::committed);

        Consumer<Due> settle = due -> matches.guarding(
                due.channel(),
                due.id(),
                () -> matches.settle(due.channel(), due.id()).ifPresent(bot::think));
        BiFunction<Function<Due.Query, List<Due>>, Consumer<Due>, Sweep> sweep =
                (find, visit) -> new Sweep(find, visit, lanes, uptime, clock);
        List<Sweep> sweeps = List.of(
                sweep.apply(stores.matches()::overdue, settle),
                sweep.apply(stores.matches()::rematchesOverdue, settle),
                sweep.apply(stores.paints()::due, boards::due),
                sweep.apply(
                        stores.notices()::remindersDue,
                        new Reminders(matches, matchClock, members, stores.notices())::visit),
                sweep.apply(
                        stores.tournaments()::due, due -> tournaments.visit(due).forEach(boards::postInChannel)),
                sweep.apply(stores.puzzles()::due, puzzles::visit),
                sweep.apply(stores.notices()::due, notices::due));
        return new Wiring(
                new FrontEnd(services, boards, notices, languages, clock), platform, receipts, sweeps, stores);
    }

    public PendingInteraction pending(Incoming incoming) {
        return new PendingInteraction(
                incoming,
                platform.transport(),
                frontEnd.boards().themes(),
                platform.meters(),
                platform.clocks().machine());
    }

    /** Writes down what has been painted, and then attends to what is due. */
    public void sweep() {
        receipts.flush();
        sweeps.forEach(Sweep::run);
    }

    /** Deletes what has expired. */
    public void forgetOld() {
        Instant now = platform.clocks().now();
        frontEnd.services().limits().forgetOld(now);
        stores.notices().forgetBefore(now.minus(NOTICES_KEPT));
        stores.tournaments().forgetBefore(now.minus(NOTICES_KEPT));
        stores.records()
                .forgetMonthsBefore(YearMonth.from(now.atZone(ZoneOffset.UTC)).minusMonths(1));
    }
}
