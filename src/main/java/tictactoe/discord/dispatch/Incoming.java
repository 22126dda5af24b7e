package tictactoe.discord.dispatch;

import tictactoe.service.Request;

/**
 * An interaction, as plain values.
 *
 * @param request its venue has the locale of the member's app
 */
public record Incoming(Request request, String token, Circumstances circumstances, Input input) {
    String locale() {
        return request.venue().locale();
    }

    /** The token is a secret. */
    @Override
    public String toString() {
        return "Incoming[" + request + "]";
    }
}
