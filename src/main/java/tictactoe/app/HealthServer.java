package tictactoe.app;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.micrometer.core.instrument.Meter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.config.MeterFilter;
import io.micrometer.core.instrument.distribution.DistributionStatisticConfig;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import tictactoe.platform.runtime.Threads;

/** Serves {@code /healthz} and {@code /metrics}. */
final class HealthServer implements AutoCloseable {
    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final ExecutorService threads = Executors.newFixedThreadPool(4, Threads.named("http"));

    private final HttpServer server;

    /** {@code problem} says what is wrong with the bot, if anything. */
    HealthServer(InetSocketAddress address, Supplier<Optional<String>> problem) {
        registry.config().meterFilter(new Naming());
        new JvmMemoryMetrics().bindTo(registry);
        new JvmThreadMetrics().bindTo(registry);
        try {
            server = HttpServer.create(address, 0);
        } catch (IOException e) {
            throw new ConfigException("cannot listen on " + address.getHostString() + " port " + address.getPort()
                    + " (" + e.getMessage() + "); change http-port or http-address");
        }
        server.setExecutor(threads);
        server.createContext("/", exchange -> serve(exchange, problem));
        server.start();
    }

    MeterRegistry registry() {
        return registry;
    }

    @Override
    public void close() {
        server.stop(0);
        Threads.drain(List.of(threads), Duration.ofSeconds(1));
    }

    private void serve(HttpExchange exchange, Supplier<Optional<String>> problem) throws IOException {
        try (exchange) {
            switch (exchange.getRequestURI().getPath()) {
                case "/healthz" -> {
                    Optional<String> found = problem.get();
                    send(exchange, found.isEmpty() ? 200 : 503, found.orElse("ok") + "\n");
                }
                case "/metrics" -> send(exchange, 200, registry.scrape());
                default -> send(exchange, 404, "try /healthz or /metrics\n");
            }
        }
    }

    private static void send(HttpExchange exchange, int status, String text) throws IOException {
        byte[] body = exchange.getRequestMethod().equals("HEAD") ? new byte[0] : text.getBytes(StandardCharsets.UTF_8);
        exchange.getResponseHeaders().set("Content-Type", "text/plain; version=0.0.4; charset=utf-8");
        exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
        exchange.getResponseBody().write(body);
    }

    /** One prefix for every name, and one set of buckets for every time. */
    private static final class Naming implements MeterFilter {
        @Override
        public Meter.Id map(Meter.Id id) {
            return id.withName("tictactoe." + id.getName());
        }

        @Override
        public DistributionStatisticConfig configure(Meter.Id id, DistributionStatisticConfig config) {
            double[] nanos = DoubleStream.of(0.01, 0.05, 0.1, 0.25, 0.5, 1, 3)
                    .map(seconds -> seconds * 1e9)
                    .toArray();
            return DistributionStatisticConfig.builder()
                    .serviceLevelObjectives(nanos)
                    .build()
                    .merge(config);
        }
    }
}
