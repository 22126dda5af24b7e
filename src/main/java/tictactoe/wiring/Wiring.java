package tictactoe.wiring;

import java.time.Clock;
import java.util.List;
import tictactoe.feature.Core;
import tictactoe.feature.Erasure;
import tictactoe.feature.Registry;
import tictactoe.match.Boards;
import tictactoe.match.BotPlayer;
import tictactoe.match.MatchClock;
import tictactoe.match.MatchStore;
import tictactoe.match.MatchView;
import tictactoe.match.Matches;
import tictactoe.platform.clock.Sweep;
import tictactoe.platform.clock.Uptime;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.Due;
import tictactoe.platform.db.StoredData;
import tictactoe.platform.discord.AdmissionControl;
import tictactoe.platform.discord.Courier;
import tictactoe.platform.discord.Dispatcher;
import tictactoe.platform.discord.Gate;
import tictactoe.platform.gateway.GuildChanges;
import tictactoe.platform.outbox.Notice;
import tictactoe.platform.outbox.NoticeStore;
import tictactoe.platform.outbox.Notices;
import tictactoe.platform.outbox.Outbox;
import tictactoe.platform.runtime.Clocks;
import tictactoe.platform.runtime.Lanes;
import tictactoe.platform.runtime.Meters;
import tictactoe.platform.runtime.Threads;
import tictactoe.policy.GuildStore;
import tictactoe.policy.HostDefaults;
import tictactoe.policy.MemberStore;
import tictactoe.policy.Settings;
import tictactoe.policy.StartLimits;
import tictactoe.policy.Themes;
import tictactoe.text.Languages;

/** Builds the core on a database and a platform, and installs the features in it. */
public final class Wiring {
    public final Registry registry;
    public final Core core;
    public final Gate gate;
    public final AdmissionControl admission;
    public final Dispatcher dispatcher;
    public final GuildChanges guilds;
    public final MatchStore matchStore;
    private final Clocks clocks;
    private final Outbox outbox;
    private final List<Sweep> sweeps;

    Wiring(HostDefaults host, Languages languages, Database database, Uptime uptime, Platform platform) {
        registry = new Registry(languages.commandNames());
        Lanes lanes = platform.lanes();
        clocks = platform.clocks();
        Clock clock = clocks.stored();
        Meters meters = platform.meters();

        GuildStore guildStore = new GuildStore(database);
        Settings settings = new Settings(host, guildStore, clock);
        MemberStore members = new MemberStore(database);
        StartLimits limits = new StartLimits(settings, database);
        Themes themes = new Themes(languages, settings, members);

        gate = new Gate(platform.transport(), clocks, uptime.answers());
        Courier courier = new Courier(gate, lanes, themes::dropMarks);
        outbox = new Outbox(database, courier, gate, uptime, lanes, clocks);
        Notices notices = new Notices(outbox, new NoticeStore(database, registry.notices), themes, registry.notices);

        matchStore = new MatchStore(database, registry.commitParts);
        MatchClock matchClock = new MatchClock(settings, uptime, database);
        Matches matches = new Matches(matchStore, matchClock, lanes, meters);
        BotPlayer bot = new BotPlayer(platform.searches(), matches, lanes, platform.random());
        Boards boards = new Boards(
                outbox,
                matches,
                matchClock,
                notices.store(),
                themes,
                lanes,
                platform.aroundView().apply(new MatchView(registry.boardParts)));

        matches.listen(commit -> bot.think(commit.after()));
        matches.listen(commit -> {
            // A member can be erased before the login. Their boards then stay due for the sweep.
            if (platform.hasLoggedIn().getAsBoolean()) {
                boards.changed(commit.after());
            }
        });

        Erasure erasure =
                new Erasure(database, matchStore, matches, settings, registry.data, platform.searches(), lanes);
        guilds = new Guilds(guildStore, settings, matches, lanes, erasure, uptime, clock, platform.channels(), gate);
        core = new Core(
                database,
                clock,
                uptime,
                platform.random(),
                languages,
                platform.channels(),
                settings,
                members,
                limits,
                themes,
                matches,
                matchClock,
                bot,
                platform.searches(),
                boards,
                notices,
                erasure);

        registry.data.addAll(List.of(matchStore, notices.store(), members, limits));
        registry.chores.add(() -> registry.data.forEach(StoredData::takeBackMended));
        registry.chores.add(erasure::finishInterrupted);
        registry.chores.add(matchStore::forgetOldChallenges);
        registry.chores.add(database::tidy);
        registry.chores.add(uptime::forgetOld);
        registry.chores.add(() -> limits.forgetOld(clock.instant()));
        registry.chores.add(() -> notices.store().forgetBefore(clock.instant().minus(Notice.KEPT)));
        registry.sweeps.add(new Sweep.Job(matchStore::overdue, this::applyClock));
        registry.sweeps.add(new Sweep.Job(matchStore::rematchesOverdue, this::applyClock));
        Features.ALL.forEach(feature -> feature.install(core, registry));
        registry.sweeps.addAll(
                outbox.sweeps(notices.unawaitedKinds(), due -> notices.find(due).or(() -> boards.find(due))));
        sweeps = registry.sweeps.stream()
                .map(job -> new Sweep(job, lanes, uptime, clock))
                .toList();

        admission = new AdmissionControl(lanes, meters, uptime, gate::isBanned);

        dispatcher = new Dispatcher(
                registry.commands, registry.buttons, languages, admission, courier, themes, meters, clocks);
    }

    /** Writes down what has been painted. */
    void flush() {
        Threads.runLogged(core.matchClock()::flush);
        Threads.runLogged(outbox::flush);
    }

    /** Sees to it that the date is right, and that clocks run again once Discord answers. */
    void watch() {
        if (!core.uptime().shardsUp().isEmpty()) {
            gate.probeIfInDoubt();
        }
    }

    /** Attends to what is due. A fault in one sweep stops no other. */
    void sweep() {
        flush();
        if (clocks.isSure()) {
            sweeps.forEach(sweep -> Threads.runLogged(sweep::run));
        }
    }

    /** Chores erase by the date, so they are to start only once that is sure. */
    void doChores() {
        registry.chores.forEach(Threads::runLogged);
    }

    private void applyClock(Due due) {
        Matches matches = core.matches();
        matches.callingOffOnFault(
                due.channel(),
                due.id(),
                () -> matches.applyClock(due.channel(), due.id()).ifPresent(core.bot()::think));
    }
}
