package tictactoe.platform.db;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The addresses that a host may give for a database. */
public final class DatabaseUrl {
    private static final Pattern JDBC = Pattern.compile("(?i)(jdbc:sqlite:|jdbc:postgresql:(?=//.))([^:].*)");
    private static final String HOST = "(?:[\\w.-]+|\\[[\\p{XDigit}:.]+])(?::\\d+)?";

    // Not java.net.URI: it has no host for a name with an underscore, or for a list, and hosting services use both.
    private static final Pattern LIBPQ =
            Pattern.compile("(?i)postgres(?:ql)?://(?:(?<user>[^:/?]*)(?::(?<password>[^/?]*))?@)?(?<hosts>" + HOST
                    + "(?:," + HOST + ")*)(?:/(?<name>[^/?&;=@#]*))?(?:\\?(?<query>[^@#]*))?");
    private static final Pattern NOT_YET_ENCODED = Pattern.compile("%(?!\\p{XDigit}{2})|[^%\\w.~/-]");

    private DatabaseUrl() {}

    /** Takes a JDBC URL of SQLite or PostgreSQL, or a {@code postgres://} address. Empty for anything else. */
    public static Optional<String> toJdbc(String text) {
        Matcher jdbc = JDBC.matcher(text);
        if (jdbc.matches()) {
            return Optional.of(jdbc.group(1).toLowerCase(Locale.ROOT) + jdbc.group(2));
        }
        return Optional.of(LIBPQ.matcher(text)).filter(Matcher::matches).map(DatabaseUrl::fromLibpq);
    }

    private static String fromLibpq(Matcher url) {
        StringJoiner parameters = new StringJoiner("&", "?", "").setEmptyValue("");
        part(url, "user").ifPresent(user -> parameters.add("user=" + encoded(user)));
        part(url, "password").ifPresent(password -> parameters.add("password=" + encoded(password)));
        for (String pair : part(url, "query").orElse("").split("&", -1)) {
            int equals = pair.indexOf('=');
            if (equals > 0) {
                parameters.add(parameter(pair.substring(0, equals), encoded(pair.substring(equals + 1))));
            }
        }
        String name = part(url, "name").or(() -> part(url, "user")).orElse("");
        return "jdbc:postgresql://" + url.group("hosts") + "/" + encoded(name) + parameters;
    }

    private static Optional<String> part(Matcher url, String name) {
        return Optional.ofNullable(url.group(name)).filter(text -> !text.isEmpty());
    }

    /** The driver has its own names for a few, and passes over those that it does not know. */
    private static String parameter(String name, String value) {
        return switch (name) {
            case "channel_binding" -> "channelBinding=" + value;
            case "connect_timeout" -> "connectTimeout=" + value;
            case "sslnegotiation" -> "sslNegotiation=" + value;
            case "sslrootcert" ->
                value.equals("system") ? "sslfactory=org.postgresql.ssl.DefaultJavaSSLFactory" : name + "=" + value;
            default -> name + "=" + value;
        };
    }

    /** The driver reads a plus as a space, where libpq keeps it. */
    private static String encoded(String text) {
        return NOT_YET_ENCODED
                .matcher(text)
                .replaceAll(found -> URLEncoder.encode(found.group(), StandardCharsets.UTF_8));
    }
}
