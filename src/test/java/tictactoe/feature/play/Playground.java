package tictactoe.feature.play;

import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.spy;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import tictactoe.api.Platform;
import tictactoe.api.Services;
import tictactoe.api.SqlStores;
import tictactoe.api.Stores;
import tictactoe.api.Wiring;
import tictactoe.common.Request;
import tictactoe.game.Fixtures;
import tictactoe.lineup.Engines;
import tictactoe.lineup.Level;
import tictactoe.match.MatchStore;
import tictactoe.match.MatchView;
import tictactoe.match.Searches;
import tictactoe.match.Showings;
import tictactoe.platform.clock.Uptime;
import tictactoe.platform.db.Database;
import tictactoe.platform.discord.Channels;
import tictactoe.platform.runtime.Clocks;
import tictactoe.platform.runtime.Lanes;
import tictactoe.platform.runtime.Meters;
import tictactoe.policy.GuildSettings;
import tictactoe.policy.HostDefaults;
import tictactoe.standin.ManualClock;
import tictactoe.text.Languages;

/** The use cases over a real database, with no Discord. Queued work runs only when a test says so. */
final class Playground implements Lanes, AutoCloseable {
    final ManualClock clock = new ManualClock();
    final Queue<Runnable> searches = new ArrayDeque<>();
    final Queue<Runnable> shortSearches = new ArrayDeque<>();
    final Database database;
    final MatchStore store;
    final Services services;

    private final Queue<Runnable> tasks = new ArrayDeque<>();
    private final Uptime uptime;
    private final Showings showings;
    private long lastId;

    Playground(Path folder, int gamesPerChannel, int startsPerMinute) {
        database = Database.open("jdbc:sqlite:" + folder.resolve("bot.db"), clock);
        Stores real = SqlStores.over(database);
        store = spy(real.matches());
        Clocks clocks = new Clocks(clock, clock);
        uptime = new Uptime(real.uptime(), database::upSince, clocks);
        uptime.adopt(0, 1);
        uptime.setConnected(0, true);
        Wiring wiring = Wiring.of(
                new HostDefaults(
                        Level.HARD,
                        GuildSettings.AUTO,
                        Fixtures.MOVE_TIME,
                        Fixtures.CHALLENGE_TIME,
                        gamesPerChannel,
                        startsPerMinute),
                Languages.bundled(),
                new Stores(
                        store,
                        real.outbox(),
                        real.showings(),
                        real.uptime(),
                        real.members(),
                        real.guilds(),
                        real.activity(),
                        real.exhibitions(),
                        real.records(),
                        real.notices(),
                        real.tournaments(),
                        real.puzzles()),
                uptime,
                new Platform(
                        this,
                        new Searches(
                                new Engines(Duration.ofMillis(5))::of,
                                shortSearches::add,
                                searches::add,
                                Meters.none()),
                        (route, body, then) -> {},
                        mock(Channels.class),
                        MatchView::of,
                        Meters.none(),
                        clocks,
                        new Random(1)));
        services = wiring.frontEnd().services();
        showings = wiring.showings();
    }

    Request from(long member) {
        return new Request(++lastId, member, Fixtures.VENUE, Set.of(Fixtures.VENUE.channel()), Set.of());
    }

    /** Every turn shows, and then this much time passes with no cut. */
    void pass(Duration time) {
        store.liveIn(Fixtures.VENUE.channel())
                .forEach(match ->
                        match.game().ifPresent(game -> showings.note(match.id(), game.turn(), clock.instant())));
        uptime.heard(0, time);
        clock.advance(time);
        uptime.heard(0, time);
    }

    void runTasks() {
        while (!tasks.isEmpty()) {
            tasks.remove().run();
        }
    }

    void finishSearches() {
        runTasks();
        while (!searches.isEmpty()) {
            searches.remove().run();
            runTasks();
        }
    }

    @Override
    public void run(long channel, Runnable task) {
        tasks.add(task);
    }

    @Override
    public void runLater(long channel, Duration delay, Runnable task) {
        tasks.add(task);
    }

    @Override
    public void close() {
        database.close();
    }
}
