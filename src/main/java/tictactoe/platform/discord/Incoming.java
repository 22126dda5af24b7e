package tictactoe.platform.discord;

import tictactoe.common.Request;

/**
 * An interaction, as plain values.
 *
 * @param request its venue has the locale of the member's app
 */
public record Incoming(Request request, String token, GuildContext context, Input input) {
    String locale() {
        return request.venue().locale();
    }

    /** The token is a secret. */
    @Override
    public String toString() {
        return "Incoming[" + request + "]";
    }
}
