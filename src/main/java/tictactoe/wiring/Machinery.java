package tictactoe.wiring;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.function.UnaryOperator;
import tictactoe.lineup.Engines;
import tictactoe.match.Searches;
import tictactoe.platform.clock.Uptime;
import tictactoe.platform.db.Database;
import tictactoe.platform.discord.Link;
import tictactoe.platform.runtime.Clocks;
import tictactoe.platform.runtime.PeriodicTasks;
import tictactoe.platform.runtime.ThreadLanes;
import tictactoe.platform.runtime.Threads;

/** The wiring on real threads. The database stays its opener's to close. */
public final class Machinery implements AutoCloseable {
    public static final Duration SWEEP = Duration.ofMillis(500);
    private static final Duration SECOND = Duration.ofSeconds(1);

    public final Wiring wiring;
    public final PeriodicTasks tasks = new PeriodicTasks();

    private final ThreadLanes lanes = new ThreadLanes();
    private final ExecutorService shortPool = Searches.newPool("search-short");
    private final ExecutorService timedPool = Searches.newPool("search-timed");
    private final Database database;
    private final Uptime uptime;
    private final Link link;
    private final Clocks clocks;
    private final Engines engines;

    public Machinery(Setup setup, Database database, Uptime uptime, Link link) {
        this.database = database;
        this.uptime = uptime;
        this.link = link;
        clocks = setup.clocks();
        engines = new Engines(setup.thinkTime());
        Searches searches = new Searches(engines::of, shortPool, timedPool, setup.meters());
        Platform platform = new Platform(
                lanes,
                searches,
                link.transport(),
                link::hasLoggedIn,
                link.channels(),
                UnaryOperator.identity(),
                setup.meters(),
                clocks,
                setup.random());
        wiring = new Wiring(setup.defaults(), setup.languages(), database, uptime, platform);
    }

    public CommandList commands(boolean userInstall) {
        return new CommandList(wiring.registry.commands, wiring.core.languages(), userInstall);
    }

    /** Starts the clocks, sweeps and chores. */
    public void start() {
        tasks.once(engines::prepare);
        tasks.every(SECOND, link::ping);
        tasks.every(Duration.ofSeconds(5), uptime::save);
        tasks.every(SWEEP, wiring::watch);
        tasks.every(SWEEP, () -> {
            if (database.isUpOrBack()) {
                wiring.sweep();
            }
        });
        clocks.whenSure(() -> tasks.every(Duration.ofMinutes(1), wiring::doChores));
    }

    /** Lets what has come in be answered, and starts nothing more. It comes before {@link #close}. */
    public void windDown() {
        wiring.admission.drain();
        tasks.close();
    }

    /** Closes the link too. Each step hands what it still has to the next. */
    @Override
    public void close() {
        Threads.drain(List.of(shortPool, timedPool), SECOND);
        Threads.runLogged(link::close);
        lanes.close();
        wiring.flush();
        uptime.save();
    }
}
