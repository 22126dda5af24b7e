package tictactoe.demo;

import java.time.Duration;
import tictactoe.platform.clock.Uptime;
import tictactoe.platform.discord.Channels;
import tictactoe.platform.discord.Link;

/** The chat in Discord's place: one shard that is always there. */
record ChatLink(Chat transport, Uptime uptime) implements Link, Channels {
    /** A longer silence means that the machine slept, and clocks stand still for it. */
    private static final Duration BETWEEN_SIGNS = Duration.ofSeconds(3);

    void connect() {
        uptime.adopt(0, 1);
        uptime.setConnected(0, true);
    }

    @Override
    public void ping() {
        uptime.heard(0, BETWEEN_SIGNS);
    }

    @Override
    public boolean hasLoggedIn() {
        return true;
    }

    @Override
    public Channels channels() {
        return this;
    }

    @Override
    public boolean mayBeThread(long channel) {
        return false;
    }

    @Override
    public boolean barsBot(long channel) {
        return channel != Cast.GAMES.snowflake();
    }

    @Override
    public boolean isPrivateThread(long channel) {
        return false;
    }

    @Override
    public boolean barsMention(long guild, long role) {
        return role == Cast.STAFF.snowflake();
    }

    @Override
    public boolean lacks(long guild, long id) {
        return false;
    }

    @Override
    public void close() {
        uptime.setConnected(0, false);
    }
}
