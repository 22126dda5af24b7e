package tictactoe.e2e;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import tictactoe.standin.Patience;

/** The bot's HTTP port, as a host's monitoring sees it. */
public record MonitorPort(int number) {
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    public static MonitorPort free() throws IOException {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return new MonitorPort(socket.getLocalPort());
        }
    }

    public Map<String, String> settings() {
        return Map.of("TICTACTOE_HTTP_PORT", "" + number);
    }

    public HttpResponse<String> get(String path) throws IOException, InterruptedException {
        var request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + number + path))
                .timeout(Patience.LIMIT);
        return HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
    }

    public List<String> samples() throws IOException, InterruptedException {
        return get("/metrics")
                .body()
                .lines()
                .filter(line -> !line.startsWith("#"))
                .toList();
    }

    /** The sum of the samples that start with these words, which follow the common prefix. */
    public double sum(String name) throws IOException, InterruptedException {
        return samples().stream()
                .filter(line -> line.startsWith("tictactoe_" + name))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
                .sum();
    }
}
