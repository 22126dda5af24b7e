package tictactoe.platform.gateway;

import java.time.Duration;
import java.util.concurrent.Executor;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.hooks.EventListener;
import net.dv8tion.jda.api.utils.data.DataObject;
import okhttp3.Response;
import org.apache.commons.lang3.math.NumberUtils;
import tictactoe.platform.clock.Uptime;
import tictactoe.platform.discord.Channels;
import tictactoe.platform.discord.Dispatcher;
import tictactoe.platform.discord.Link;
import tictactoe.platform.discord.Transport;
import tictactoe.platform.runtime.Clocks;
import tictactoe.platform.runtime.Meters;

/** The game's way to and from Discord, over shards that somebody else has logged in. */
public final class DiscordLink implements Link {
    private static final Duration LONGEST_WAIT = Duration.ofDays(1);

    private final Uptime uptime;
    private final Connections connections;
    private final RestTransport transport;

    /** {@code beforeSending} runs on the thread of each request. */
    public DiscordLink(Uptime uptime, Meters meters, Clocks clocks, Runnable beforeSending) {
        this.uptime = uptime;
        this.connections = new Connections(uptime);
        this.transport = new RestTransport(connections::rest, meters, clocks, beforeSending);
    }

    /** How long a refusal asks its sender to wait. The body can name a far longer wait than the header. */
    public static Duration waitOf(Response response, DataObject body) {
        double seconds =
                Math.max(body.getDouble("retry_after", 0), NumberUtils.toDouble(response.header("Retry-After")));
        return Duration.ofMillis((long) Math.min(Math.ceil(seconds * 1000), (double) LONGEST_WAIT.toMillis()));
    }

    @Override
    public Transport transport() {
        return transport;
    }

    @Override
    public Channels channels() {
        return new CachedChannels(connections::rest);
    }

    /**
     * The way in. It is made after the way out, which those who receive the events are built on.
     *
     * @param guildChanges runs the calls to {@code guilds}, in order
     * @param alone whether nobody else will answer an unknown command or button
     */
    public Inbound deliverTo(Dispatcher dispatcher, GuildChanges guilds, Executor guildChanges, boolean alone) {
        return new Inbound(new InteractionEvents(dispatcher, alone), new GuildEvents(guilds, uptime, guildChanges));
    }

    /** The owner allows a silent socket to be replaced. */
    public void allowReconnects() {
        connections.allowReconnects();
    }

    @Override
    public boolean hasLoggedIn() {
        return connections.hasLoggedIn();
    }

    @Override
    public void ping() {
        connections.ping();
    }

    /** Stops counting the shards as up. Requests can still be sent. */
    public void releaseShards() {
        connections.close();
    }

    @Override
    public void close() {
        transport.close();
    }

    /** Takes every event of JDA's. */
    public final class Inbound implements EventListener {
        private final InteractionEvents interactions;
        private final GuildEvents guilds;

        private Inbound(InteractionEvents interactions, GuildEvents guilds) {
            this.interactions = interactions;
            this.guilds = guilds;
        }

        @Override
        public void onEvent(GenericEvent event) {
            connections.onEvent(event, guilds);
            interactions.onEvent(event);
            guilds.onEvent(event);
        }

        /** Whether this is a command or a click for the game to answer. */
        public boolean owns(GenericEvent event) {
            return interactions.owns(event);
        }

        /** Catches up with the joins and removals that the bot was not there to hear of. */
        public void reviewGuilds() {
            guilds.review();
        }
    }
}
