package tictactoe.api;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.events.StatusChangeEvent;
import net.dv8tion.jda.api.hooks.EventListener;
import net.dv8tion.jda.api.hooks.SubscribeEvent;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tictactoe.platform.clock.Uptime;
import tictactoe.platform.db.Database;
import tictactoe.platform.gateway.DiscordLink;
import tictactoe.platform.runtime.Clocks;
import tictactoe.platform.runtime.Closers;
import tictactoe.platform.runtime.RetryQueue;
import tictactoe.wiring.CommandList;
import tictactoe.wiring.Machinery;
import tictactoe.wiring.Wiring;

/** Every part of the game, on real threads and an open database. */
final class RunningGame implements EventListener, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(RunningGame.class);
    private static final String NO_EVENT =
            "its listener has had no event; add listener() to a JDA that is connected, and whose event manager calls it";
    private static final Duration FIRST_EVENT = Duration.ofMinutes(1);
    private static final Duration SECOND = Duration.ofSeconds(1);

    private final Closers closers = new Closers();
    private final Clocks clocks;
    private final Executor guildChanges;
    private final Database database;
    private final Uptime uptime;
    private final Machinery machinery;
    private final Wiring wiring;
    private final DiscordLink discord;
    private final DiscordLink.Inbound inbound;
    private final ApplicationGate gate;
    private final boolean standalone;
    private final AtomicBoolean expectsEvents = new AtomicBoolean();
    private volatile boolean heardEvent;
    private volatile boolean closed;

    RunningGame(HostOptions options) {
        clocks = options.setup().clocks();
        standalone = options.standalone();
        database = options.standalone()
                ? Database.open(options.databaseUrl(), clocks.stored())
                : Database.openShared(options.databaseUrl(), clocks.stored());
        closers.push(database::close);
        try {
            uptime = new Uptime(database, clocks);

            RetryQueue inOrder = new RetryQueue("guild-changes", SECOND);
            // These date removals and erase by the date, so they wait until that is certain.
            guildChanges = change -> inOrder.execute(() -> {
                if (clocks.awaitSure()) {
                    change.run();
                }
            });
            discord = new DiscordLink(uptime, options.setup().meters(), clocks, database::awaitDurable);
            machinery = new Machinery(options.setup(), database, uptime, discord);
            wiring = machinery.wiring;

            inbound = discord.deliverTo(wiring.dispatcher, wiring.guilds, guildChanges, options.standalone());
            Optional<Results> results = options.resultListeners().isEmpty()
                    ? Optional.empty()
                    : Optional.of(
                            new Results(database, wiring.matchStore, uptime, new Listeners(options.resultListeners())));
            results.ifPresent(wiring.registry.commitParts::add);

            // These close from last to first: each hands what it still has to the one above it.
            closers.push(machinery::close);
            closers.push(inOrder::close);
            results.ifPresent(running -> closers.push(running::close));
            closers.push(machinery::windDown);
            closers.push(discord::releaseShards);
            results.ifPresent(running -> machinery.tasks.every(Machinery.SWEEP, running::announce));

            // These tasks write, so they wait until the database is known to be this application's.
            gate = new ApplicationGate(database, this::keepPlayGoing);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    CommandList commands(boolean userInstall) {
        return machinery.commands(userInstall);
    }

    boolean owns(GenericEvent event) {
        return inbound.owns(event);
    }

    void forget(long member) {
        Optional<String> objection = objection();
        if (objection.isPresent()) {
            throw new IllegalStateException(objection.get());
        }
        // Until a shard connects, nothing else finds out that a failed database is back.
        var unused = database.isUpOrBack();
        wiring.core.erasure().member(member);
    }

    void allowReconnects() {
        discord.allowReconnects();
    }

    /** Has the log say so if none comes. JDA makes one of each heartbeat, so even an idle bot has them. */
    void expectEvents() {
        if (standalone || expectsEvents.getAndSet(true)) {
            return;
        }
        Instant due = clocks.now().plus(FIRST_EVENT);
        AtomicBoolean warned = new AtomicBoolean();
        machinery.tasks.every(SECOND, () -> {
            if (!heardEvent && clocks.now().isAfter(due) && !warned.getAndSet(true)) {
                LOG.warn("Tic-tac-toe cannot answer: {}", NO_EVENT);
            }
        });
    }

    /** The annotation is for JDA's other event manager. */
    @Override
    @SubscribeEvent
    public void onEvent(GenericEvent event) {
        heardEvent = true;
        if (closed || !gate.admits(event.getJDA())) {
            return;
        }
        inbound.onEvent(event);
        // JDA takes requests until its listeners have heard this.
        if (event instanceof StatusChangeEvent change && change.getNewStatus() == JDA.Status.SHUTTING_DOWN) {
            wiring.admission.awaitAnswers();
        }
    }

    Optional<String> problem() {
        Optional<String> objection = objection();
        if (objection.isPresent()) {
            return objection;
        }
        if (!heardEvent) {
            return Optional.of(NO_EVENT);
        }
        if (uptime.shardsUp().isEmpty()) {
            return Optional.of("no shard is connected");
        }
        return database.problem().or(wiring.gate::problem);
    }

    @Override
    public void close() {
        closers.close();
        closed = true;
    }

    /** Why the database is not to be touched. */
    private Optional<String> objection() {
        return gate.refusal().or(() -> closed ? Optional.of("the game is closed") : Optional.empty());
    }

    private void keepPlayGoing() {
        machinery.start();
        clocks.whenSure(
                () -> machinery.tasks.every(Duration.ofMinutes(10), () -> guildChanges.execute(inbound::reviewGuilds)));
    }
}
