package tictactoe.standin;

import net.dv8tion.jda.api.utils.data.DataObject;
import org.java_websocket.WebSocket;
import org.java_websocket.exceptions.WebsocketNotConnectedException;

/** One shard's stream of events. It outlives its socket, so that a client can resume it. */
final class Session {
    private static final int EVENTS_KEPT = 1000;

    private record Event(int sequence, String frame) {}

    private final int shard;
    private final int shards;
    private final Recent<Event> sent = new Recent<>(EVENTS_KEPT);
    private WebSocket socket;
    private int sequence;

    Session(WebSocket socket, int shard, int shards) {
        this.socket = socket;
        this.shard = shard;
        this.shards = shards;
    }

    boolean serves(long guildId) {
        return Snowflakes.shardOf(guildId, shards) == shard;
    }

    synchronized void dispatch(String event, DataObject payload) {
        var frame = DataObject.empty()
                .put("op", 0)
                .put("s", ++sequence)
                .put("t", event)
                .put("d", payload)
                .toString();
        sent.add(new Event(sequence, frame));
        trySend(frame);
    }

    synchronized void repeatLast() {
        var events = sent.toList();
        trySend(events.get(events.size() - 1).frame());
    }

    synchronized void resume(WebSocket newSocket, int lastSeen) {
        socket = newSocket;
        sent.toList().stream().filter(event -> event.sequence() > lastSeen).forEach(event -> trySend(event.frame()));
        dispatch("RESUMED", DataObject.empty());
    }

    private void trySend(String frame) {
        try {
            if (!Gateway.isSilent(socket)) {
                socket.send(frame);
            }
        } catch (WebsocketNotConnectedException e) {
            // The client gets the event when it resumes.
        }
    }
}
