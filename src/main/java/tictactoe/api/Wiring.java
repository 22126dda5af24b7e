package tictactoe.api;

import java.time.Clock;
import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import tictactoe.feature.coach.Coach;
import tictactoe.feature.coach.Exhibitions;
import tictactoe.feature.level.Difficulty;
import tictactoe.feature.play.Lobby;
import tictactoe.feature.play.NextGames;
import tictactoe.feature.play.Play;
import tictactoe.feature.puzzle.DailyPostNotice;
import tictactoe.feature.puzzle.PuzzleCalendar;
import tictactoe.feature.puzzle.Puzzles;
import tictactoe.feature.reminder.ReminderNotice;
import tictactoe.feature.reminder.Reminders;
import tictactoe.feature.tournament.PodiumNotice;
import tictactoe.feature.tournament.StandingsNotice;
import tictactoe.feature.tournament.Tournaments;
import tictactoe.match.BoardReports;
import tictactoe.match.Boards;
import tictactoe.match.BotPlayer;
import tictactoe.match.ChannelCache;
import tictactoe.match.Commits;
import tictactoe.match.GameMeters;
import tictactoe.match.MatchClock;
import tictactoe.match.Matches;
import tictactoe.match.Searches;
import tictactoe.match.Showings;
import tictactoe.platform.clock.Sweep;
import tictactoe.platform.clock.Uptime;
import tictactoe.platform.db.Due;
import tictactoe.platform.discord.AdmissionControl;
import tictactoe.platform.discord.Courier;
import tictactoe.platform.discord.Dispatcher;
import tictactoe.platform.discord.DoubleClicks;
import tictactoe.platform.discord.Gate;
import tictactoe.platform.discord.PendingInteraction;
import tictactoe.platform.outbox.Account;
import tictactoe.platform.outbox.ChannelPacer;
import tictactoe.platform.outbox.Notice;
import tictactoe.platform.outbox.Notices;
import tictactoe.platform.outbox.Outbox;
import tictactoe.platform.outbox.OutboxStore.Urgency;
import tictactoe.platform.runtime.Clocks;
import tictactoe.platform.runtime.Lanes;
import tictactoe.policy.HostDefaults;
import tictactoe.policy.Members;
import tictactoe.policy.Settings;
import tictactoe.policy.StartLimits;
import tictactoe.policy.Themes;
import tictactoe.text.Languages;

/** Every part between the stores and the platform, each given the parts that it needs. */
public record Wiring(
        FrontEnd frontEnd,
        Dispatcher dispatcher,
        AdmissionControl admission,
        Gate gate,
        Platform platform,
        Showings showings,
        Account account,
        List<Sweep> sweeps,
        Stores stores) {

    public static Wiring of(HostDefaults host, Languages languages, Stores stores, Uptime uptime, Platform platform) {
        Lanes lanes = platform.lanes();
        Clock clock = platform.clocks().stored();
        Searches searches = platform.searches();
        RandomGenerator random = platform.random();

        Settings settings = new Settings(host, stores.guilds(), clock);
        Showings showings = new Showings(stores.showings());
        Commits commits = new Commits(lanes);
        MatchClock matchClock = new MatchClock(settings::timing, uptime, showings);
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
        Clocks clocks = platform.clocks();
        Themes themes = new Themes(languages, settings, members);
        Gate gate = new Gate(platform.transport(), clocks.machine(), uptime::muteUntil);
        Courier courier = new Courier(gate, lanes, themes::dropMarks);
        Account account = new Account(stores.outbox(), clocks);
        Outbox outbox =
                new Outbox(account, courier, new ChannelPacer(gate, uptime::isUnavailable, clocks), lanes, clocks);
        Boards boards = new Boards(
                outbox,
                matches,
                new BoardReports(matches, showings, stores.notices(), clocks),
                themes,
                platform.view());
        Notices notices = new Notices(
                outbox,
                stores.notices(),
                themes,
                List.of(
                        new ReminderNotice(matches),
                        new StandingsNotice(stores.tournaments(), stores.notices()),
                        new PodiumNotice(stores.tournaments()),
                        new DailyPostNotice(puzzles, platform.channels())));

        commits.listen(new GameMeters(platform.meters())::count);
        commits.listen(commit -> bot.think(commit.after()));
        commits.listen(commit -> boards.changed(commit.after()));

        Consumer<Due> settle = due -> matches.callingOffOnFault(
                due.channel(),
                due.id(),
                () -> matches.applyClock(due.channel(), due.id()).ifPresent(bot::think));
        BiFunction<Function<Due.Query, List<Due>>, Consumer<Due>, Sweep> sweep =
                (find, visit) -> new Sweep(find, visit, lanes, uptime, clock);
        List<Sweep> sweeps = new ArrayList<>(List.of(
                sweep.apply(stores.matches()::overdue, settle),
                sweep.apply(stores.matches()::rematchesOverdue, settle),
                sweep.apply(
                        stores.notices()::remindersDue,
                        new Reminders(matches, matchClock, members, stores.notices())::visit),
                sweep.apply(stores.tournaments()::due, tournaments::visit),
                sweep.apply(stores.puzzles()::due, puzzles::visit)));
        Set<String> unawaited = notices.unawaitedKinds();
        for (Urgency urgency : Urgency.values()) {
            sweeps.add(sweep.apply(query -> stores.outbox().due(query, urgency, unawaited), due -> {
                if (outbox.takes(urgency)) {
                    notices.find(due).or(() -> boards.find(due)).ifPresent(outbox::due);
                }
            }));
        }
        FrontEnd frontEnd = new FrontEnd(services, boards, notices, platform.channels(), languages, clock);
        AdmissionControl admission =
                new AdmissionControl(lanes, platform.meters(), uptime::isDatabaseUp, gate::isBanned);
        DoubleClicks doubleClicks = new DoubleClicks(clock);
        Dispatcher dispatcher = frontEnd.dispatcher(
                admission,
                incoming -> new PendingInteraction(
                        incoming, courier, doubleClicks, themes, platform.meters(), clocks.machine()));
        return new Wiring(frontEnd, dispatcher, admission, gate, platform, showings, account, sweeps, stores);
    }

    /** Writes down what has been painted. */
    void flush() {
        showings.flush();
        account.flush();
    }

    /** Attends to what is due. */
    public void sweep() {
        flush();
        sweeps.forEach(Sweep::run);
    }

    /** Deletes what has expired. */
    void forgetOld() {
        Instant now = platform.clocks().now();
        frontEnd.services().limits().forgetOld(now);
        stores.notices().forgetBefore(now.minus(Notice.KEPT));
        stores.tournaments().forgetBefore(now.minus(Notice.KEPT));
        stores.records()
                .forgetMonthsBefore(YearMonth.from(now.atZone(ZoneOffset.UTC)).minusMonths(1));
    }
}
