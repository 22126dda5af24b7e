package tictactoe.standin;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;

/** Discord's HTTP side: it logs each call and hands it to {@link Routes}. */
public final class Rest {
    private static final String PREFIX = "/api/v10";
    private static final int CALLS_KEPT = 10_000;
    private static final int BACKLOG = 1024;

    static {
        // Otherwise each body waits some 40 ms for the client to acknowledge its headers.
        System.setProperty("sun.net.httpserver.nodelay", "true");
    }

    private final Routes routes;
    private final Complaints complaints;
    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Recent<Call> calls = new Recent<>(CALLS_KEPT);
    private final AtomicLong count = new AtomicLong();

    Rest(Routes routes, Complaints complaints) {
        this.routes = routes;
        this.complaints = complaints;
        try {
            server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), BACKLOG);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", this::serve);
        server.setExecutor(threads);
        server.start();
    }

    /** The latest calls, oldest first. */
    public List<Call> calls() {
        return calls.toList();
    }

    /** How many of the latest calls {@linkplain Call#matches match}. */
    public long count(String pattern) {
        return calls().stream().filter(call -> call.matches(pattern)).count();
    }

    /** How many calls there have been in all. */
    public long count() {
        return count.get();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + PREFIX;
    }

    void stop() {
        server.stop(0);
        threads.shutdownNow();
    }

    private void serve(HttpExchange exchange) throws IOException {
        var path = exchange.getRequestURI().getPath().replace(PREFIX, "");
        var call = new Call(
                exchange.getRequestMethod(),
                path,
                new String(exchange.getRequestBody().readAllBytes(), UTF_8));
        calls.add(call);
        count.incrementAndGet();
        exchange.getResponseHeaders().set("Content-Type", "application/json");
        try {
            var json = routes.answer(call, exchange.getRequestHeaders().getFirst("Authorization"));
            respond(exchange, json.isEmpty() ? 204 : 200, json);
        } catch (ApiError error) {
            refuse(exchange, call, error);
        } catch (RuntimeException e) {
            refuse(exchange, call, ApiError.mistake(400, 50035, "a request that could not be handled: " + e));
        }
    }

    private void refuse(HttpExchange exchange, Call call, ApiError error) throws IOException {
        if (error.isBotsFault()) {
            complaints.add(call + ": " + error.getMessage());
        }
        error.headers().forEach(exchange.getResponseHeaders()::set);
        respond(exchange, error.status(), error.body());
    }

    private static void respond(HttpExchange exchange, int status, String json) throws IOException {
        try (exchange) {
            var body = json.getBytes(UTF_8);

            exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
            exchange.getResponseBody().write(body);
        }
    }
}
