package tictactoe.wiring;

import java.time.Clock;
import java.time.Duration;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import tictactoe.feature.Core;
import tictactoe.feature.Registry;
import tictactoe.lineup.Engines;
import tictactoe.lineup.Level;
import tictactoe.match.Boards;
import tictactoe.match.MatchStore;
import tictactoe.match.Searches;
import tictactoe.platform.clock.Uptime;
import tictactoe.platform.db.Database;
import tictactoe.platform.discord.Channels;
import tictactoe.platform.discord.Dispatcher;
import tictactoe.platform.discord.Transport;
import tictactoe.platform.runtime.Clocks;
import tictactoe.platform.runtime.Lanes;
import tictactoe.platform.runtime.Meters;
import tictactoe.policy.HostDefaults;
import tictactoe.text.Languages;

/** The core and every feature, as the bot has them, on whatever a test gives for threads and Discord. */
public final class WiredGame {
    private static final HostDefaults USUAL =
            new HostDefaults(Level.MEDIUM, Languages.AUTO, Duration.ofMinutes(5), Duration.ofMinutes(5), 25, 0);
    private static final Channels NO_THREADS = new Channels() {
        @Override
        public boolean mayBeThread(long channel) {
            return false;
        }

        @Override
        public boolean barsBot(long channel) {
            return false;
        }

        @Override
        public boolean isPrivateThread(long channel) {
            return false;
        }

        @Override
        public boolean barsMention(long guild, long role) {
            return false;
        }

        @Override
        public boolean lacks(long guild, long id) {
            return false;
        }
    };

    private final Wiring wiring;
    private final Clocks clocks;

    public WiredGame(
            HostDefaults host,
            Database database,
            Uptime uptime,
            Lanes lanes,
            Searches searches,
            Transport transport,
            UnaryOperator<Boards.MatchRenderer> aroundView,
            Clock clock,
            RandomGenerator random) {
        this(host, database, uptime, lanes, searches, transport, aroundView, new Clocks(clock, clock), random);
    }

    public WiredGame(
            HostDefaults host,
            Database database,
            Uptime uptime,
            Lanes lanes,
            Searches searches,
            Transport transport,
            UnaryOperator<Boards.MatchRenderer> aroundView,
            Clocks clocks,
            RandomGenerator random) {
        this.clocks = clocks;
        wiring = new Wiring(
                host,
                Languages.bundled(),
                database,
                uptime,
                new Platform(
                        lanes, searches, transport, () -> true, NO_THREADS, aroundView, Meters.none(), clocks, random));
    }

    /** For a test of what is stored. Nothing runs in the background, and nothing is sent. */
    public static WiredGame idle(Database database, Clock clock) {
        Lanes none = new Lanes() {
            @Override
            public void run(long channel, Runnable task) {}

            @Override
            public void runLater(long channel, Duration delay, Runnable task) {}
        };
        return new WiredGame(
                USUAL,
                database,
                new Uptime(database, new Clocks(clock, clock)),
                none,
                new Searches(new Engines(Duration.ofMillis(1))::of, Runnable::run, Runnable::run, Meters.none()),
                (route, body, then) -> {},
                UnaryOperator.identity(),
                clock,
                new Random(1));
    }

    public Core core() {
        return wiring.core;
    }

    public Registry registry() {
        return wiring.registry;
    }

    public MatchStore matchStore() {
        return wiring.matchStore;
    }

    public Dispatcher dispatcher() {
        return wiring.dispatcher;
    }

    public void watch() {
        wiring.watch();
    }

    public void sweep() {
        wiring.sweep();
    }

    public void doChores() {
        if (clocks.isSure()) {
            wiring.doChores();
        }
    }
}
