package tictactoe.app;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import okhttp3.HttpUrl;

/** Reads the proxy variables. They are apart from {@link Config}, so that one in error stops no offline command. */
final class ProxyVariables {
    private ProxyVariables() {}

    /** Throws {@link ConfigException} for a proxy that cannot be used, since going round it would be a surprise. */
    static Proxies load(Environment environment) {
        return new Proxies(
                get(environment, "HTTPS_PROXY").map(ProxyVariables::server),
                get(environment, "HTTP_PROXY").map(ProxyVariables::server),
                get(environment, "NO_PROXY")
                        .map(value -> List.of(value.text().split("[\\s,;]+", -1)))
                        .orElse(List.of()));
    }

    /** The lower-case name counts first, as it does for curl. */
    private static Optional<Written> get(Environment environment, String name) {
        return environment.firstSet(name.toLowerCase(Locale.ROOT), name).stream()
                .findFirst();
    }

    private static Proxies.Server server(Written value) {
        String text = value.literal();
        HttpUrl url = HttpUrl.parse(text.contains("://") ? text : "http://" + text);
        // Anything after the port is the rest of a password that was not encoded.
        if (url == null
                || url.isHttps()
                || !url.encodedPath().equals("/")
                || url.query() != null
                || url.fragment() != null) {
            throw value.refused("must be http://HOST:PORT, or http://USER:PASSWORD@HOST:PORT with the password"
                    + " percent-encoded; SOCKS and TLS to the proxy itself are not supported");
        }
        return new Proxies.Server(url.host(), url.port(), url.username(), url.password());
    }
}
