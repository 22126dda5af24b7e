package tictactoe.app;

import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tictactoe.platform.db.DatabaseUrl;

/** Reads the values that say where something is. A URL may hold a password, so none is ever quoted back. */
final class Addresses {
    private static final Pattern API = Pattern.compile("(?i)(https?://[^/?#]++[^?#]*?)/*");
    private static final Pattern IPV4 = Pattern.compile("((25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)(\\.(?!$)|$)){4}");

    private static final Pattern SQLITE = Pattern.compile("(?is)(jdbc:sqlite:(?:file:)?)([^:?][^?]*)(.*)");

    /** The driver would read a plus in it as a space, and generated passwords are full of them. */
    private static final Pattern PASSWORD = Pattern.compile("(?<=[?&]password=)[^&]*");

    private Addresses() {}

    static URI api(Written value) {
        String advice = "must be an http or https URL such as https://discord.com/api/v10";
        Matcher url = API.matcher(value.literal());
        if (!url.matches()) {
            throw value.refused(advice);
        }
        try {
            return URI.create(url.group(1));
        } catch (IllegalArgumentException e) {
            throw value.refused(advice);
        }
    }

    static String database(Written value) {
        return toJdbc(value, asMeant(value))
                .orElseThrow(() -> value.refused("must be jdbc:sqlite:FILE, or postgres://USER:PASSWORD@HOST:PORT/NAME"
                        + " with the password percent-encoded"));
    }

    /** An address to listen on. Host names are refused, so that reading the configuration never waits for DNS. */
    static InetAddress local(Written value) {
        if (value.is("localhost")) {
            return InetAddress.getLoopbackAddress();
        }
        String text = value.text();
        // In brackets, the JDK takes the text for an IPv6 address and looks nothing up.
        String literal = IPV4.matcher(text).matches() || text.startsWith("[") ? text : "[" + text + "]";
        try {
            return InetAddress.getByName(literal);
        } catch (UnknownHostException e) {
            throw value.mustBe("localhost or an IP address such as 127.0.0.1, 0.0.0.0 or ::1");
        }
    }

    private static String asMeant(Written database) {
        Matcher sqlite = SQLITE.matcher(database.text());
        if (sqlite.matches()) {
            return sqlite.group(1)
                    + HostPaths.expanded(new Written(database.origin(), sqlite.group(2)))
                    + sqlite.group(3);
        }
        return PASSWORD.matcher(database.literal())
                .replaceFirst(
                        password -> Matcher.quoteReplacement(password.group().replace("+", "%2B")));
    }

    private static Optional<String> toJdbc(Written value, String text) {
        try {
            return DatabaseUrl.toJdbc(text);
        } catch (IllegalArgumentException unusable) {
            throw value.refused(String.valueOf(unusable.getMessage()));
        }
    }
}
