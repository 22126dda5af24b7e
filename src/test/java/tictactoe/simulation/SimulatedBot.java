package tictactoe.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import tictactoe.community.GuildSettings;
import tictactoe.community.HostDefaults;
import tictactoe.discord.delivery.Route;
import tictactoe.discord.delivery.Transport;
import tictactoe.discord.dispatch.AdmissionControl;
import tictactoe.discord.dispatch.Dispatcher;
import tictactoe.discord.dispatch.Incoming;
import tictactoe.discord.view.MessageBody;
import tictactoe.engine.Level;
import tictactoe.game.Match;
import tictactoe.runtime.Clocks;
import tictactoe.runtime.Lanes;
import tictactoe.runtime.Meters;
import tictactoe.runtime.Threads;
import tictactoe.service.clock.Uptime;
import tictactoe.service.play.Searches;
import tictactoe.service.store.ActivityStore;
import tictactoe.service.store.GuildStore;
import tictactoe.service.store.MatchStore;
import tictactoe.service.store.MemberStore;
import tictactoe.service.store.NoticeStore;
import tictactoe.service.store.PaintStore;
import tictactoe.service.store.PuzzleStore;
import tictactoe.service.store.StoreException;
import tictactoe.service.store.Stores;
import tictactoe.service.store.TournamentStore;
import tictactoe.service.store.UptimeStore;
import tictactoe.text.Languages;
import tictactoe.wiring.Platform;
import tictactoe.wiring.Wiring;

/** One run of the real services, from its start to its crash, on simulated lanes and a database that can fail. */
final class SimulatedBot implements Lanes {
    static final Duration CLOCK = Duration.ofSeconds(30);

    private static final Set<String> WRITES =
            Set.of("save", "attach", "allowPost", "open", "join", "leave", "advance", "post", "remind", "replace");
    private static final Languages LANGUAGES = Languages.bundled();
    private static final HostDefaults HOST = new HostDefaults(Level.MEDIUM, GuildSettings.AUTO, CLOCK, CLOCK, 25, 0);

    /** Unwinds the task in hand, past every handler in the bot. */
    private static final class Crash extends Error {}

    private final World world;
    private final Timeline time;
    private final Map<Long, Long> laneFreeAt = new HashMap<>();
    private final Uptime uptime;
    private final Wiring wiring;
    private final Dispatcher dispatcher;
    private Optional<Instant> databaseUpSince;
    private boolean started;
    private boolean crashed;
    private int ticks;

    SimulatedBot(World world) {
        this.world = world;
        time = world.time;
        databaseUpSince = Optional.of(time.instant());
        Stores real = world.stores;
        Stores stores = new Stores(
                failing(MatchStore.class, real.matches()),
                failing(PaintStore.class, real.paints()),
                failing(UptimeStore.class, real.uptime()),
                failing(MemberStore.class, real.members()),
                failing(GuildStore.class, real.guilds()),
                failing(ActivityStore.class, real.activity()),
                real.exhibitions(),
                real.records(),
                failing(NoticeStore.class, real.notices()),
                failing(TournamentStore.class, real.tournaments()),
                failing(PuzzleStore.class, real.puzzles()));
        Clocks clocks = new Clocks(time, time);
        uptime = new Uptime(stores.uptime(), () -> databaseUpSince, clocks);
        uptime.adopt(0, 1);
        Executor pool = search -> later(world.random.nextInt(800), search);
        Searches searches = new Searches(world.engines, pool, pool, Meters.none());
        wiring = Wiring.of(
                HOST,
                LANGUAGES,
                stores,
                uptime,
                new Platform(this, searches, this::send, world::render, Meters.none(), clocks, world.random));
        dispatcher = wiring.frontEnd()
                .dispatcher(new AdmissionControl(this, Meters.none(), uptime::isDatabaseUp), wiring::pending);
        started = true;
        uptime.setConnected(0, true);
        later(0, this::tick);
    }

    boolean hasCrashed() {
        return crashed;
    }

    void crash() {
        crashed = true;
    }

    void setConnected(boolean connected) {
        uptime.setConnected(0, connected);
    }

    void receive(Incoming incoming) {
        if (!crashed && world.gatewayFlows()) {
            heard();
            dispatcher.accept(incoming);
        }
    }

    /** Lanes run side by side in any order, but each keeps its own. */
    @Override
    public void run(long channel, Runnable task) {
        long at = laneFreeAt.merge(channel, time.millis() + world.random.nextInt(20), Math::max);
        later(at - time.millis(), task);
    }

    @Override
    public void runLater(long channel, Duration delay, Runnable task) {
        later(delay.toMillis(), () -> run(channel, task));
    }

    private void tick() {
        later(1000, this::tick);
        if (databaseUpSince.isEmpty() && world.databaseWorks()) {
            databaseUpSince = Optional.of(time.instant());
        }
        if (world.gatewayFlows()) {
            heard();
        }
        // Less often than the real bot, which keeps the simulation quick.
        if (++ticks % world.secondsBetweenSweeps == 0 && databaseUpSince.isPresent()) {
            wiring.sweep();
        }
        if (ticks % 10 == 0) {
            uptime.save();
        }
    }

    private void heard() {
        uptime.heard(0, Duration.ofSeconds(3));
    }

    private void send(Route route, MessageBody body, Consumer<Transport.Outcome> then) {
        if (!crashed) {
            world.discord.send(
                    route,
                    body,
                    outcome -> later(0, () -> {
                        then.accept(outcome);
                        if (route instanceof Route.Callback callback) {
                            callback.interaction().onAnswer().run();
                        }
                    }));
        }
    }

    private void later(long millis, Runnable task) {
        time.after(millis, () -> {
            try {
                if (!crashed) {
                    Threads.runLogged(task);
                }
            } catch (Crash crash) {
                assertThat(crashed).isTrue();
            }
        });
    }

    private <T> T failing(Class<T> type, T store) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
                    maybeFail(!world.databaseWorks());
                    Object result;
                    try {
                        result = method.invoke(store, arguments);
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                    if (type == MatchStore.class && method.getName().equals("save")) {
                        ((List<?>) result).forEach(match -> world.saves.add((Match) match));
                    }
                    // The work is done, but its answer is lost.
                    if (started && WRITES.contains(method.getName())) {
                        boolean lost = world.losesNextAnswer || world.unlucky(60);
                        world.losesNextAnswer = false;
                        maybeFail(lost);
                    } else {
                        maybeFail(false);
                    }
                    return result;
                }));
    }

    private void maybeFail(boolean databaseFails) {
        if (started && !crashed && world.unlucky(1500)) {
            world.crash();
        }
        if (crashed) {
            throw new Crash();
        }
        if (databaseFails) {
            databaseUpSince = Optional.empty();
            throw new StoreException("simulated", null, false);
        }
    }
}
