package tictactoe.platform.db;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The addresses that a host may give for a database. */
public final class DatabaseUrl {
    private static final Pattern JDBC = Pattern.compile("(?i)(jdbc:sqlite:|jdbc:postgresql:(?=//.))([^:].*)");
    private static final String HOST = "(?:[\\w.-]+|\\[[\\p{XDigit}:.]+])(?::\\d+)?";

    /** One or more, each perhaps with a port. */
    static final String HOSTS = HOST + "(?:," + HOST + ")*";

    // Not java.net.URI: it has no host for a name with an underscore, or for a list, and hosting services use both.
    private static final Pattern LIBPQ =
            Pattern.compile("(?i)postgres(?:ql)?://(?:(?<user>[^:/?]*)(?::(?<password>[^/?]*))?@)?(?<hosts>" + HOSTS
                    + ")?(?:/(?<dbname>[^/?&;=@#]*))?(?:\\?(?<query>[^@#]*))?");
    private static final Pattern LIBPQ_ONLY =
            Pattern.compile("[?&](sslrootcert=system|target_session_attrs|channel_binding|requiressl)(?![\\w./-])");

    private static final Pattern NOT_YET_ENCODED = Pattern.compile("%(?!\\p{XDigit}{2})|[^%\\w.~/-]");

    private DatabaseUrl() {}

    /**
     * Takes a JDBC URL of SQLite or PostgreSQL, or a {@code postgres://} address. Empty for anything else.
     *
     * @throws IllegalArgumentException naming a parameter that would not mean what it does to {@code psql}
     */
    public static Optional<String> toJdbc(String text) {
        Matcher jdbc = JDBC.matcher(text);
        if (jdbc.matches()) {
            Matcher misread = LIBPQ_ONLY.matcher(text);
            if (misread.find()) {
                throw new IllegalArgumentException(
                        "has " + misread.group(1)
                                + ", which the JDBC driver would pass over; write the address as postgres://USER:PASSWORD@HOST/NAME");
            }
            return Optional.of(jdbc.group(1).toLowerCase(Locale.ROOT) + jdbc.group(2));
        }
        Matcher libpq = LIBPQ.matcher(text);
        return libpq.matches() ? fromLibpq(libpq) : Optional.empty();
    }

    private static Optional<String> fromLibpq(Matcher url) {
        Map<String, String> given = new LinkedHashMap<>();
        for (String name : List.of("user", "password", "dbname")) {
            part(url, name).ifPresent(value -> given.put(name, encoded(value)));
        }
        for (String pair : part(url, "query").orElse("").split("&", -1)) {
            int equals = pair.indexOf('=');
            if (equals > 0) {
                given.put(pair.substring(0, equals), encoded(pair.substring(equals + 1)));
            } else if (!pair.isEmpty()) {
                throw new IllegalArgumentException("has a parameter that is not NAME=VALUE; write & in a value as %26");
            }
        }
        given.values().removeIf(String::isEmpty);
        Optional<String> hosts = hosts(part(url, "hosts"), given.remove("host"), given.remove("port"));
        String name = Objects.requireNonNullElse(given.remove("dbname"), given.getOrDefault("user", ""));
        StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
        LibpqParameters.forDriver(given).forEach((key, value) -> query.add(key + "=" + value));
        return hosts.map(found -> "jdbc:postgresql://" + found + "/" + name.replace("/", "%2F") + query);
    }

    /** The parameters {@code host} and {@code port} overrule what stands before the path. */
    private static Optional<String> hosts(Optional<String> written, @Nullable String host, @Nullable String port) {
        if (host == null && (port == null || written.isEmpty())) {
            return written;
        }
        List<String> before = list(written.orElse(""));
        List<String> names = host == null
                ? before.stream().map(one -> one.replaceFirst(":\\d+$", "")).toList()
                : list(host).stream()
                        .map(one -> one.contains(":") ? "[" + one + "]" : one)
                        .toList();
        List<String> ports = port == null
                ? before.stream()
                        .map(one -> one.matches(".*:\\d+") ? one.replaceFirst(".*:", "") : "5432")
                        .toList()
                : list(port);
        if ((ports.size() != 1 && ports.size() != names.size())
                || !ports.stream().allMatch(one -> one.matches("\\d+"))) {
            throw new IllegalArgumentException("has a port that is not one number, or one for each host");
        }
        String all = IntStream.range(0, names.size())
                .mapToObj(i -> names.get(i) + ":" + ports.get(i % ports.size()))
                .collect(Collectors.joining(","));
        if (!all.matches(HOSTS)) {
            throw new IllegalArgumentException(
                    "has a host that is no name or IP address; the bot cannot use a Unix socket");
        }
        return Optional.of(all);
    }

    private static List<String> list(String encoded) {
        return List.of(URLDecoder.decode(encoded, StandardCharsets.UTF_8).split(",", -1));
    }

    private static Optional<String> part(Matcher url, String name) {
        return Optional.ofNullable(url.group(name)).filter(text -> !text.isEmpty());
    }

    /** The driver reads a plus as a space, where libpq keeps it. */
    private static String encoded(String text) {
        return NOT_YET_ENCODED
                .matcher(text)
                .replaceAll(found -> URLEncoder.encode(found.group(), StandardCharsets.UTF_8));
    }
}
