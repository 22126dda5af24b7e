package tictactoe.e2e;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import okhttp3.Credentials;

/** An HTTP proxy that wants a password, and reaches only ports of loopback, whatever host it is asked for. */
public final class ForwardProxy implements AutoCloseable {
    private static final String AUTHORIZATION = "Proxy-Authorization: " + Credentials.basic("me", "hunter2+@");

    private final InetAddress loopback = InetAddress.getByName("127.0.0.1");
    private final ServerSocket listener = new ServerSocket(0, 50, loopback);
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<String> requests = new CopyOnWriteArrayList<>();

    public ForwardProxy() throws IOException {
        var unused = threads.submit(() -> {
            while (true) {
                welcome(listener.accept());
            }
        });
    }

    public String url() {
        return "http://me:hunter2+%40@127.0.0.1:" + listener.getLocalPort();
    }

    /** The first line of each request that was passed on. */
    public List<String> requests() {
        return List.copyOf(requests);
    }

    @Override
    public void close() throws IOException {
        listener.close();
        threads.shutdownNow();
    }

    private void welcome(Socket near) {
        var unused = threads.submit(() -> serve(near));
    }

    private long serve(Socket near) throws IOException {
        try (near) {
            String head = head(near.getInputStream());
            if (!head.contains(AUTHORIZATION + "\r\n")) {
                send(
                        near,
                        "HTTP/1.1 407 Who\r\nProxy-Authenticate: Basic\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
                return 0;
            }
            String[] words = head.split(" ", 3);
            boolean tunnel = words[0].equals("CONNECT");
            try (var far = new Socket(
                    loopback, URI.create((tunnel ? "//" : "") + words[1]).getPort())) {
                requests.add(words[0] + " " + words[1]);
                if (tunnel) {
                    send(near, "HTTP/1.1 200 OK\r\n\r\n");
                } else {
                    send(far, head.replaceFirst("http://[^/]+", "").replace("Keep-Alive", "close"));
                }
                var unused = threads.submit(() -> {
                    try (far) {
                        return near.getInputStream().transferTo(far.getOutputStream());
                    }
                });
                return far.getInputStream().transferTo(near.getOutputStream());
            }
        }
    }

    private static String head(InputStream in) throws IOException {
        var head = new StringBuilder();
        while (head.indexOf("\r\n\r\n") < 0) {
            int next = in.read();
            if (next < 0) {
                throw new EOFException();
            }
            head.append((char) next);
        }
        return head.toString();
    }

    private static void send(Socket socket, String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(ISO_8859_1));
    }
}
