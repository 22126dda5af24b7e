package tictactoe.app;

import com.neovisionaries.ws.client.WebSocketFactory;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.UnknownHostException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import okhttp3.Credentials;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import okhttp3.Request;

/**
 * The host's HTTP proxies.
 *
 * @param secure for {@code https} and {@code wss}
 * @param plain for {@code http} and {@code ws}
 * @param exempt the entries of {@code NO_PROXY}
 */
record Proxies(Optional<Server> secure, Optional<Server> plain, List<String> exempt) {

    private static final Pattern WITH_PORT = Pattern.compile("([^:]*|\\[.*]):(\\d{1,5})");
    private static final Pattern NETWORK = Pattern.compile("(.+)/(\\d{1,3})");
    private static final Pattern IP = Pattern.compile("((25[0-5]|2[0-4]\\d|1?\\d?\\d)(\\.(?!$)|$)){4}|.*:.*");

    /** One proxy. The user is empty if it needs none. */
    record Server(String host, int port, String user, String password) {
        private static final String AUTHORIZATION = "Proxy-Authorization";

        void applyTo(OkHttpClient.Builder http) {
            http.proxy(new Proxy(Proxy.Type.HTTP, InetSocketAddress.createUnresolved(host, port)));
            if (!user.isEmpty()) {
                // The first serves a tunnel. The second spares each plain request a refusal.
                http.proxyAuthenticator((route, refusal) ->
                        refusal.request().header(AUTHORIZATION) == null ? signed(refusal.request()) : null);
                http.addInterceptor(
                        chain -> chain.proceed(chain.request().isHttps() ? chain.request() : signed(chain.request())));
            }
        }

        void applyTo(WebSocketFactory sockets) {
            sockets.getProxySettings().setHost(host).setPort(port);
            if (!user.isEmpty()) {
                sockets.getProxySettings().setCredentials(user, password);
            }
        }

        @Override
        public String toString() {
            return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
        }

        private Request signed(Request request) {
            return request.newBuilder()
                    .header(AUTHORIZATION, Credentials.basic(user, password, StandardCharsets.UTF_8))
                    .build();
        }
    }

    Proxies {
        exempt = List.copyOf(exempt);
    }

    /** The proxy for a REST or gateway URL. Loopback is an address like any other. */
    Optional<Server> serverFor(String url) {
        HttpUrl target = HttpUrl.parse(url.replaceFirst("(?i)^ws", "http"));
        if (target == null || exempt.stream().anyMatch(entry -> covers(entry.toLowerCase(Locale.ROOT), target))) {
            return Optional.empty();
        }
        return target.isHttps() ? secure : plain;
    }

    private static boolean covers(String entry, HttpUrl target) {
        Matcher withPort = WITH_PORT.matcher(entry);
        if (withPort.matches()) {
            return Integer.parseInt(withPort.group(2)) == target.port() && covers(withPort.group(1), target);
        }
        if (entry.equals("*")) {
            return true;
        }
        String name = entry.replaceAll("^\\*?\\.|\\.$|[\\[\\]]", "");
        if (IP.matcher(target.host()).matches()) {
            return holds(name, target.host());
        }
        return target.host().equals(name) || target.host().endsWith("." + name);
    }

    /** Whether an address, or a network such as {@code 10.0.0.0/8}, holds this address. */
    private static boolean holds(String entry, String address) {
        Matcher network = NETWORK.matcher(entry);
        byte[] first = bytes(network.matches() ? network.group(1) : entry);
        byte[] wanted = bytes(address);
        int free = network.matches() ? first.length * Byte.SIZE - Integer.parseInt(network.group(2)) : 0;
        return first.length == wanted.length
                && new BigInteger(1, first).xor(new BigInteger(1, wanted)).bitLength() <= free;
    }

    /** Empty for anything but an IP address, so that nothing is looked up. */
    private static byte[] bytes(String text) {
        try {
            return IP.matcher(text).matches()
                    ? InetAddress.getByName(text.contains(":") ? "[" + text + "]" : text)
                            .getAddress()
                    : new byte[0];
        } catch (UnknownHostException e) {
            return new byte[0];
        }
    }
}
