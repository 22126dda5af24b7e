package tictactoe.common;

import java.util.Set;

/**
 * Who asks for something, and where.
 *
 * @param id the interaction's id
 * @param channels the channel, and those that hold it: a thread's parent, and a category
 */
public record Request(long id, long member, Venue venue, Set<Long> channels, Set<Long> roles) {
    public long channel() {
        return venue.channel();
    }

    public long guild() {
        return venue.guild();
    }

    /** The same request from a place that speaks this language. */
    public Request speaking(String locale) {
        return new Request(
                id, member, new Venue(venue.channel(), venue.guild(), venue.installed(), locale), channels, roles);
    }
}
