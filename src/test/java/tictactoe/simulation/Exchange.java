package tictactoe.simulation;

import java.time.Instant;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.Route;
import tictactoe.platform.discord.Transport;
import tictactoe.platform.discord.Transport.Outcome;
import tictactoe.simulation.Faults.Stretch;

/** One request of the bot's, and what came of it. */
final class Exchange {
    final Route route;
    final MessageBody body;
    final SimulatedBot sender;
    final long sentAt;
    long channel;

    /** Null on the channel routes. */
    Interaction interaction;

    /** The message that it is to change, if there is one yet. */
    Message target;

    /** Whether the gateway had told its sender that the guild was out. */
    boolean inAnnouncedOutage;

    /** Null until it is answered. */
    Outcome outcome;

    long arrivedAt;
    long answeredAt;

    /** What turned it away, if anything. */
    Stretch stoppedBy;

    Exchange(Route route, MessageBody body, SimulatedBot sender, long sentAt) {
        this.route = route;
        this.body = body;
        this.sender = sender;
        this.sentAt = sentAt;
    }

    boolean isByChannel() {
        return interaction == null;
    }

    boolean isPost() {
        return route instanceof Route.ChannelPost;
    }

    long nonce() {
        return route instanceof Route.ChannelPost post ? post.nonce() : 0;
    }

    /** Whether its sender was told of a 403. */
    boolean wasForbidden() {
        return isByChannel() && outcome == Transport.Failure.ROUTE_CLOSED;
    }

    @Override
    public String toString() {
        String kind = route instanceof Route.Callback callback
                ? callback.answer().name()
                : route.getClass().getSimpleName();
        return kind + " in " + channel + " at " + Instant.ofEpochMilli(sentAt) + ": " + outcome;
    }
}
