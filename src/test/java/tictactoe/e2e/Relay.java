package tictactoe.e2e;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A stretch of network on loopback, which a test can cut or stall, and mend. */
public final class Relay implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getByName("127.0.0.1"));
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Socket> sockets = new ArrayList<>();
    private final Set<Socket> dead = ConcurrentHashMap.newKeySet();
    private final InetSocketAddress target;
    private boolean cut;
    private volatile CompletableFuture<Void> flowing = CompletableFuture.completedFuture(null);

    public Relay(InetSocketAddress target) throws IOException {
        this.target = target;
        var unused = threads.submit(() -> {
            while (true) {
                join(listener.accept());
            }
        });
    }

    public InetSocketAddress address() {
        return (InetSocketAddress) listener.getLocalSocketAddress();
    }

    /** Ends every connection, and every new one until it is mended. */
    public synchronized void cut() throws IOException {
        cut = true;
        for (var socket : sockets) {
            socket.close();
        }
        sockets.clear();
    }

    /** Keeps every connection open, and holds what is sent until it is mended. */
    public void stall() {
        flowing = new CompletableFuture<>();
    }

    /**
     * The connections that are open now stay open, and lose all that is sent to the target. A response that is already
     * on its way still arrives, and new connections work.
     */
    public synchronized void killSilently() {
        sockets.stream().filter(socket -> socket.getPort() == target.getPort()).forEach(dead::add);
    }

    public synchronized void mend() {
        flowing.complete(null);
        cut = false;
    }

    @Override
    public void close() throws IOException {
        listener.close();
        mend();
        cut();
        threads.shutdown();
    }

    private synchronized void join(Socket near) throws IOException {
        if (cut) {
            near.close();
            return;
        }
        var far = new Socket(target.getAddress(), target.getPort());
        sockets.addAll(List.of(near, far));
        carry(near, far);
        carry(far, near);
    }

    private void carry(Socket from, Socket to) throws IOException {
        to.setTcpNoDelay(true);
        var unused = threads.submit(() -> {
            try (to) {
                var bytes = new byte[8192];
                for (int count; (count = from.getInputStream().read(bytes)) >= 0; ) {
                    flowing.join();
                    if (!dead.contains(to)) {
                        to.getOutputStream().write(bytes, 0, count);
                    }
                }
                return null;
            }
        });
    }
}
