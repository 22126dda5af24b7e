package tictactoe.platform.gateway;

import com.neovisionaries.ws.client.WebSocket;
import com.neovisionaries.ws.client.WebSocketAdapter;
import com.neovisionaries.ws.client.WebSocketFrame;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tictactoe.platform.clock.Uptime;

/** Listens to one gateway socket, and pings it, since heartbeats alone leave 41 seconds in which it may have died. */
final class SignsOfLife extends WebSocketAdapter {
    private static final Logger LOG = LoggerFactory.getLogger(SignsOfLife.class);

    /** A click that is held up for longer than this cannot be answered. */
    private static final Duration BETWEEN_PONGS = Duration.ofSeconds(3);

    /** For a gateway that answers no pings. */
    private static final Duration BETWEEN_HEARTBEATS = Duration.ofSeconds(50);

    private static final Duration DEAD = Duration.ofSeconds(15);

    /** Any code but 1000 and 1001 keeps the session, so that JDA resumes it. */
    private static final int RESUMABLE = 4900;

    private final WebSocket socket;
    private final int shard;
    private final Uptime uptime;
    private final boolean mayReconnect;
    private volatile long lastFrame = System.nanoTime();
    private volatile boolean answersPings;

    SignsOfLife(WebSocket socket, int shard, Uptime uptime, boolean mayReconnect) {
        this.mayReconnect = mayReconnect;
        this.socket = socket;
        this.shard = shard;
        this.uptime = uptime;
    }

    void listen() {
        socket.addListener(this);
        ping();
        uptime.heard(shard, BETWEEN_PONGS);
    }

    void stop() {
        socket.removeListener(this);
    }

    /** To be called once a second. */
    void ping() {
        if (mayReconnect && socket.isOpen() && answersPings && System.nanoTime() - lastFrame > DEAD.toNanos()) {
            LOG.warn("The gateway of shard {} has been silent for {} s; reconnecting", shard, DEAD.toSeconds());
            socket.disconnect(RESUMABLE, "silent", 0);
        } else {
            socket.sendPing();
        }
    }

    /** This comes before JDA sees the frame, so a click is itself the latest sign when its clock is judged. */
    @Override
    public void onFrame(WebSocket source, WebSocketFrame frame) {
        lastFrame = System.nanoTime();
        if (frame.isPongFrame()) {
            answersPings = true;
        }
        uptime.heard(shard, answersPings ? BETWEEN_PONGS : BETWEEN_HEARTBEATS);
    }
}
