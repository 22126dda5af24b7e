package tictactoe.feature.play;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import tictactoe.common.Request;
import tictactoe.feature.Core;
import tictactoe.feature.records.RatedGames;
import tictactoe.game.Fixtures;
import tictactoe.lineup.Engines;
import tictactoe.lineup.Level;
import tictactoe.match.MatchStore;
import tictactoe.match.Searches;
import tictactoe.platform.clock.Uptime;
import tictactoe.platform.db.Database;
import tictactoe.platform.runtime.Clocks;
import tictactoe.platform.runtime.Lanes;
import tictactoe.platform.runtime.Meters;
import tictactoe.policy.HostDefaults;
import tictactoe.standin.ManualClock;
import tictactoe.text.Languages;
import tictactoe.wiring.WiredGame;

/** The use cases over a real database, with no Discord. Queued work runs only when a test says so. */
final class Playground implements Lanes, AutoCloseable {
    final ManualClock clock = new ManualClock();
    final Queue<Runnable> searches = new ArrayDeque<>();
    final Queue<Runnable> shortSearches = new ArrayDeque<>();
    final Database database;
    final MatchStore store;
    final Core core;
    final Lobby lobby;
    final Play play;

    private final Queue<Runnable> tasks = new ArrayDeque<>();
    private final Uptime uptime;

    private long lastId;

    Playground(Path folder, int gamesPerChannel, int startsPerMinute) {
        database = Database.open("jdbc:sqlite:" + folder.resolve("bot.db"), clock);

        uptime = new Uptime(database, new Clocks(clock, clock));
        uptime.adopt(0, 1);
        uptime.setConnected(0, true);
        WiredGame game = new WiredGame(
                new HostDefaults(
                        Level.HARD,
                        Languages.AUTO,
                        Fixtures.MOVE_TIME,
                        Fixtures.CHALLENGE_TIME,
                        gamesPerChannel,
                        startsPerMinute),
                database,
                uptime,
                this,
                new Searches(new Engines(Duration.ofMillis(5))::of, shortSearches::add, searches::add, Meters.none()),
                (route, body, then) -> {},
                UnaryOperator.identity(),
                clock,
                new Random(1));
        core = game.core();
        store = game.matchStore();
        lobby = new Lobby(
                core.matches(),
                core.settings(),
                core.limits(),
                core.members(),
                new RatedGames(database),
                core.bot(),
                core.random());
        play = new Play(core.matches(), core.bot());
    }

    Request from(long member) {
        return new Request(++lastId, member, Fixtures.VENUE, Set.of(Fixtures.VENUE.channel()), Set.of());
    }

    /** Every turn shows, and then this much time passes with no cut. */
    void pass(Duration time) {
        store.liveIn(Fixtures.VENUE.channel()).forEach(core.matchClock()::noteShown);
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
