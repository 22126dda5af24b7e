package tictactoe.simulation;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import tictactoe.lineup.Level;
import tictactoe.match.Searches;
import tictactoe.platform.clock.Uptime;
import tictactoe.platform.db.Database;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.Route;
import tictactoe.platform.discord.Transport;
import tictactoe.platform.runtime.Clocks;
import tictactoe.platform.runtime.Lanes;
import tictactoe.platform.runtime.Meters;
import tictactoe.platform.runtime.Threads;
import tictactoe.policy.HostDefaults;
import tictactoe.text.Languages;
import tictactoe.wiring.WiredGame;

/** One run of the real services, from its start to its crash, on simulated lanes and a database that can fail. */
final class SimulatedBot implements Lanes {
    static final Duration CLOCK = Duration.ofSeconds(30);

    private static final HostDefaults HOST = new HostDefaults(Level.MEDIUM, Languages.AUTO, CLOCK, CLOCK, 25, 0);
    private static final int TICK_MILLIS = 1000;
    private static final int SAVE_MILLIS = 10_000;
    private static final int CHORES_MILLIS = 60_000;

    /** A channel takes a request a second, so for this long after one, others may be waiting for their turn. */
    private static final int QUEUE_MILLIS = 2100;

    private final World world;
    private final Timeline time;
    private final Map<Long, Long> laneFreeAt = new HashMap<>();
    private final Set<Long> guildsOut = new TreeSet<>();
    private final Clocks clocks;
    private final Database database;
    private final Uptime uptime;
    private final WiredGame game;

    private boolean started;
    private long crashedAt = Long.MAX_VALUE;
    private long sweptAt;
    private long savedAt;
    private long choresAt;

    SimulatedBot(World world) {
        this.world = world;
        time = world.time;
        clocks = Clocks.checked(world.host.wall(), world.host.monotonic());
        database = world.stored.openedThrough(new FaultyConnections(world, this)::around, clocks.stored());
        uptime = new Uptime(database, clocks);
        uptime.adopt(0, 1);
        Executor pool = search -> later(world.random.nextInt(800), search);
        Searches searches = new Searches(world.engines, pool, pool, Meters.none());
        game = new WiredGame(HOST, database, uptime, this, searches, this::send, world::watching, clocks, world.random);
        started = true;
        sweptAt = time.millis();
        savedAt = time.millis();
        setConnected(true);
        later(0, this::tick);
    }

    boolean hasStarted() {
        return started;
    }

    boolean hasCrashed() {
        return crashedAt != Long.MAX_VALUE;
    }

    /** The end of time, for one that still runs. */
    long crashedAt() {
        return crashedAt;
    }

    void crash() {
        crashedAt = time.millis();
    }

    void setConnected(boolean connected) {
        if (connected) {
            takeStockOfGuilds();
        }
        uptime.setConnected(0, connected);
    }

    void receive(Interaction interaction) {
        if (!hasCrashed() && world.gatewayFlows()) {
            hearGateway();
            interaction.delivered = true;
            game.dispatcher().accept(interaction.incoming());
        }
    }

    void hearGateway() {
        if (world.gatewayFlows()) {
            takeStockOfGuilds();
            uptime.heard(0, Duration.ofSeconds(3));
        }
    }

    /** Lanes run side by side in any order, but each keeps its own. */
    @Override
    public void run(long channel, Runnable task) {
        int wait = world.faults.has(Fault.OVERLOAD)
                ? Faults.OVERLOADED_MILLIS - world.random.nextInt(2000)
                : world.random.nextInt(20);
        long at = laneFreeAt.merge(channel, time.millis() + wait, Math::max);
        later(at - time.millis(), task);
    }

    @Override
    public void runLater(long channel, Duration delay, Runnable task) {
        later(delay.toMillis(), () -> run(channel, task));
    }

    private void takeStockOfGuilds() {
        for (long guild : world.faults.targetsOf(Fault.GUILD_OUTAGE)) {
            boolean out = world.faults.now(Fault.GUILD_OUTAGE, guild).isPresent();
            uptime.setUnavailable(guild, out);
            if (out) {
                guildsOut.add(guild);
            } else {
                guildsOut.remove(guild);
            }
        }
    }

    private void tick() {
        later(Math.min(TICK_MILLIS, world.millisBetweenSweeps), this::tick);
        hearGateway();
        game.watch();
        if (isTimeToSweep()) {
            sweptAt = time.millis();
            if (database.upSince().isPresent() || database.probe()) {
                game.sweep();
            }
        }
        if (time.millis() - savedAt >= SAVE_MILLIS) {
            savedAt = time.millis();
            uptime.save();
        }
        if (world.doesChores && clocks.isSure() && time.millis() - choresAt >= CHORES_MILLIS) {
            choresAt = time.millis();
            game.doChores();
        }
    }

    /** The real bot sweeps twice a second. To be quick, this leaves out those sweeps that would change little. */
    private boolean isTimeToSweep() {
        if (database.upSince().isPresent() == world.faults.has(Fault.DATABASE_DOWN)) {
            return true;
        }
        return !world.faults.has(Fault.RECONNECT)
                && (time.millis() - sweptAt >= world.millisBetweenSweeps
                        || (world.sweepsForQueues && world.network.millisSinceAChannelRequest() < QUEUE_MILLIS));
    }

    private void send(Route route, MessageBody body, Consumer<Transport.Outcome> then) {
        if (hasCrashed()) {
            return;
        }
        Exchange request = new Exchange(route, body, this, time.millis());
        world.discord.address(request);
        request.inAnnouncedOutage = request.isByChannel() && guildsOut.contains(Venues.guildOf(request.channel));
        world.network.send(
                request,
                outcome -> attempt(() -> {
                    if (outcome instanceof Transport.Landed) {
                        clocks.sawDate(
                                Optional.of(Instant.ofEpochSecond(request.arrivedAt / 1000)),
                                Duration.ofMillis(time.millis() - request.sentAt));
                    }
                    then.accept(outcome);
                }));
    }

    private void later(long millis, Runnable task) {
        time.after(millis, () -> attempt(task));
    }

    private void attempt(Runnable task) {
        if (!hasCrashed()) {
            Threads.runLogged(task);
        }
    }
}
