package tictactoe.standin;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.java_websocket.WebSocket;
import org.java_websocket.exceptions.WebsocketNotConnectedException;
import org.java_websocket.framing.CloseFrame;
import org.java_websocket.framing.Framedata;
import org.java_websocket.handshake.ClientHandshake;
import org.java_websocket.server.WebSocketServer;

/** Discord's WebSocket side: it lets shards identify and resume, and sends them events. */
public final class Gateway {
    private static final int HEARTBEAT = 1;
    private static final int IDENTIFY = 2;
    private static final int PRESENCE = 3;
    private static final int RESUME = 6;
    private static final int INVALID_SESSION = 9;
    private static final int HELLO = 10;
    private static final int HEARTBEAT_ACK = 11;
    private static final int BAD_TOKEN = 4004;
    private static final String SILENT = "silent";

    /** What a shard said of itself when it connected. */
    public record Identify(int shard, int shards, int intents) {}

    private final Discord discord;
    private final Complaints complaints;
    private final Listener listener = new Listener();
    private final Map<String, Session> sessions = new ConcurrentHashMap<>();
    private final List<Identify> identifies = new CopyOnWriteArrayList<>();
    private final AtomicInteger resumes = new AtomicInteger();
    private final AtomicReference<Hold> outage = new AtomicReference<>();
    private volatile int loginsLeft = 1000;
    private volatile Duration loginsResetAfter = Duration.ofDays(1);

    Gateway(Discord discord, Complaints complaints) {
        this.discord = discord;
        this.complaints = complaints;
        listener.setDaemon(true);
        listener.setTcpNoDelay(true);
        listener.setConnectionLostTimeout(0);
        listener.start();
        listener.listening
                .orTimeout(Patience.LIMIT.toSeconds(), TimeUnit.SECONDS)
                .join();
    }

    public List<Identify> identifies() {
        return List.copyOf(identifies);
    }

    public int resumes() {
        return resumes.get();
    }

    /** Cuts every connection without a word, as a network would. */
    public void drop() {
        listener.getConnections().forEach(socket -> socket.closeConnection(CloseFrame.ABNORMAL_CLOSE, "dropped"));
    }

    /** Cuts every connection, and keeps the bot from resuming until the hold is released. */
    public Hold dropAndHold() {
        var hold = new Hold();
        outage.set(hold);
        drop();
        return hold;
    }

    /** Cuts every connection and forgets its session, so that the bot must identify again. */
    public void dropForGood() {
        sessions.clear();
        drop();
    }

    /** The open sockets stay open, and carry nothing from now on. New ones work. */
    public void silence() {
        listener.getConnections().forEach(socket -> socket.setAttachment(SILENT));
    }

    /** Sends each shard's last event once more. */
    public void repeatLastEvent() {
        sessions.values().forEach(Session::repeatLast);
    }

    /** Sets what the bot is told of its daily allowance of identifies. */
    public void allowLogins(int remaining, Duration resetAfter) {
        loginsLeft = remaining;
        loginsResetAfter = resetAfter;
    }

    /** Closes every connection with one of Discord's close codes. */
    public void close(int code) {
        listener.getConnections().forEach(socket -> socket.close(code));
    }

    DataObject startLimit() {
        return DataObject.empty()
                .put("total", 1000)
                .put("remaining", loginsLeft)
                .put("reset_after", loginsResetAfter.toMillis())
                .put("max_concurrency", 16);
    }

    String url() {
        return "ws://127.0.0.1:" + listener.getPort();
    }

    /** What happens outside any guild has the guild id 0, and so goes to the first shard. */
    void dispatch(long guildId, String event, DataObject payload) {
        sessions.values().stream()
                .filter(session -> session.serves(guildId))
                .forEach(session -> session.dispatch(event, payload));
    }

    void stop() throws InterruptedException {
        listener.stop();
    }

    private void identify(WebSocket socket, DataObject request) {
        if (!request.getString("token").endsWith(Discord.TOKEN)) {
            socket.close(BAD_TOKEN);
            return;
        }
        var shard = request.optArray("shard")
                .orElseGet(() -> DataArray.empty().add(0).add(1));
        var identify = new Identify(shard.getInt(0), shard.getInt(1), request.getInt("intents"));
        var session = new Session(socket, identify.shard(), identify.shards());
        var sessionId = "shard-" + identify.shard();
        var guilds = discord.guildsWithBot()
                .filter(guild -> session.serves(guild.id()))
                .toList();
        var stubs = guilds.stream()
                .map(guild -> Payloads.withId(guild.id()).put("unavailable", true))
                .toList();
        // The session's lock keeps other events from coming before these.
        synchronized (session) {
            sessions.put(sessionId, session);
            session.dispatch(
                    "READY",
                    DataObject.empty()
                            .put("session_id", sessionId)
                            .put("resume_gateway_url", url())
                            .put("user", Payloads.user(discord.bot()))
                            .put("application", Payloads.withId(discord.bot().id()))
                            .put("guilds", DataArray.fromCollection(stubs))
                            .put("private_channels", DataArray.empty()));
            guilds.forEach(guild -> session.dispatch(guild.presenceEvent(), guild.presence()));
        }
        identifies.add(identify);
    }

    private void resume(WebSocket socket, DataObject request) {
        Optional.ofNullable(outage.getAndSet(null)).ifPresent(Hold::detain);
        var session = sessions.get(request.getString("session_id"));
        if (session == null) {
            send(socket, INVALID_SESSION, false);
            return;
        }
        session.resume(socket, request.getInt("seq"));
        resumes.incrementAndGet();
    }

    static boolean isSilent(WebSocket socket) {
        return SILENT.equals(socket.getAttachment());
    }

    private static void send(WebSocket socket, int opcode, Object payload) {
        socket.send(DataObject.empty().put("op", opcode).put("d", payload).toString());
    }

    private final class Listener extends WebSocketServer {
        private final CompletableFuture<Void> listening = new CompletableFuture<>();

        Listener() {
            super(new InetSocketAddress("127.0.0.1", 0), 1);
        }

        @Override
        public void onStart() {
            listening.complete(null);
        }

        @Override
        public void onOpen(WebSocket socket, ClientHandshake handshake) {
            send(socket, HELLO, DataObject.empty().put("heartbeat_interval", 40_000));
        }

        @Override
        public void onWebsocketPing(WebSocket socket, Framedata ping) {
            if (!isSilent(socket)) {
                super.onWebsocketPing(socket, ping);
            }
        }

        @Override
        public void onMessage(WebSocket socket, String text) {
            if (isSilent(socket)) {
                return;
            }
            var frame = DataObject.fromJson(text);
            switch (frame.getInt("op")) {
                case HEARTBEAT -> send(socket, HEARTBEAT_ACK, null);
                case IDENTIFY -> identify(socket, frame.getObject("d"));
                case RESUME -> resume(socket, frame.getObject("d"));
                case PRESENCE -> {}
                default -> complaints.add("an unexpected gateway opcode " + frame.getInt("op"));
            }
        }

        @Override
        public void onClose(WebSocket socket, int code, String reason, boolean byClient) {}

        @Override
        public void onError(WebSocket socket, Exception error) {
            boolean clientLeft = error instanceof IOException || error instanceof WebsocketNotConnectedException;
            if (!listening.completeExceptionally(error) && !clientLeft) {
                complaints.add("the gateway failed: " + error);
            }
        }
    }
}
