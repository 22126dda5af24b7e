package tictactoe.standin;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import mockwebserver3.Dispatcher;
import mockwebserver3.MockResponse;
import mockwebserver3.MockWebServer;
import mockwebserver3.RecordedRequest;
import okhttp3.tls.HandshakeCertificates;
import okhttp3.tls.HeldCertificate;

/** The stand-in's REST API behind TLS and HTTP/2, as Discord's is. */
public final class Http2Front extends Dispatcher {
    private static final String PASSWORD = "unused";

    private final HeldCertificate certificate =
            new HeldCertificate.Builder().addSubjectAlternativeName("127.0.0.1").build();
    private final MockWebServer server = new MockWebServer();
    private final HttpClient behind =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Set<String> protocols = ConcurrentHashMap.newKeySet();
    private final URI origin;

    public Http2Front(Discord discord) throws IOException {
        origin = URI.create(discord.rest().url());
        server.useHttps(new HandshakeCertificates.Builder()
                .heldCertificate(certificate)
                .build()
                .sslSocketFactory());
        server.setDispatcher(this);
        server.start(InetAddress.getByName("127.0.0.1"), 0);
    }

    public InetSocketAddress address() {
        return server.getSocketAddress();
    }

    public Set<String> protocols() {
        return Set.copyOf(protocols);
    }

    /** The options with which a JVM trusts this server. */
    public String trust(Path folder) throws IOException, GeneralSecurityException {
        var store = KeyStore.getInstance("PKCS12");
        store.load(null, null);
        store.setCertificateEntry("stand-in", certificate.certificate());
        try (var out = Files.newOutputStream(folder.resolve("trust.p12"))) {
            store.store(out, PASSWORD.toCharArray());
        }
        return "-Djavax.net.ssl.trustStore=" + folder.resolve("trust.p12") + " -Djavax.net.ssl.trustStorePassword="
                + PASSWORD;
    }

    @Override
    public MockResponse dispatch(RecordedRequest request) throws InterruptedException {
        protocols.add(request.getVersion());
        byte[] body =
                request.getBody() == null ? new byte[0] : request.getBody().toByteArray();
        var passed = HttpRequest.newBuilder(origin.resolve(request.getTarget()))
                .header("Authorization", request.getHeaders().get("Authorization"))
                .method(request.getMethod(), HttpRequest.BodyPublishers.ofByteArray(body));
        try {
            var response = behind.send(passed.build(), HttpResponse.BodyHandlers.ofString());
            return new MockResponse.Builder()
                    .code(response.statusCode())
                    .addHeader("Content-Type", "application/json")
                    .body(response.body())
                    .build();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void stop() {
        server.close();
    }
}
