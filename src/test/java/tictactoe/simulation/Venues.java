package tictactoe.simulation;

import java.util.List;
import tictactoe.common.Venue;

/** The simulated guilds. A channel's id says which one it is in. */
final class Venues {
    /** Games are played in two channels of the first guild. */
    static final List<Venue> OF_GAMES = List.of(of(20), of(21));

    static final Venue MAIN = OF_GAMES.get(0);

    private Venues() {}

    static Venue of(long channel) {
        return new Venue(channel, guildOf(channel), true, "en-US");
    }

    /** The first channel of a guild, counting from 0. */
    static Venue inGuild(int number) {
        return of(20 + 10L * number);
    }

    static long guildOf(long channel) {
        return (channel / 10 - 1) << 22;
    }
}
