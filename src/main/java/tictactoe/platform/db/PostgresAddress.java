package tictactoe.platform.db;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.postgresql.Driver;

/** A JDBC URL of PostgreSQL, and the connections to it. They send nothing at their start that a pooler would refuse. */
final class PostgresAddress {
    private static final Pattern SHAPE =
            Pattern.compile("jdbc:postgresql://%s/[^/?&;=@]*(\\?.*)?".formatted(DatabaseUrl.HOSTS));
    private static final Pattern STRAY_PASSWORD = Pattern.compile("(?i)\\?.*[^&a-z]password=");
    private static final String ADVICE =
            "database-url must look like jdbc:postgresql://HOST:PORT/NAME?user=USER&password=PASSWORD";
    private static final Map<String, String> DEFAULTS = Map.of(
            "ApplicationName", "tictactoe-bot",
            "assumeMinServerVersion", "12",
            "loginTimeout", "10",
            "hostRecheckSeconds", "5");

    private final String url;
    private final Properties settings;
    private final List<String> schemas;

    PostgresAddress(String url) {
        // The driver and the server quote a host, name or user that is wrong, and with it a misplaced password.
        boolean sound =
                SHAPE.matcher(url).matches() && !STRAY_PASSWORD.matcher(url).find();
        Properties parsed = sound ? Driver.parseURL(url, null) : null;
        if (parsed == null) {
            throw StoreException.misconfigured(ADVICE);
        }
        this.url = url;
        this.settings = parsed;
        this.schemas = Stream.of(parsed.getProperty("currentSchema", "").split(",", -1))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .map(name -> name.startsWith("\"") ? name.replace("\"", "") : name.toLowerCase(Locale.ROOT))
                .toList();
        parsed.remove("currentSchema");
        DEFAULTS.forEach(parsed::putIfAbsent);
        if (parsed.getProperty("PGHOST", "").contains(",")) {
            parsed.putIfAbsent("targetServerType", "preferPrimary");
        }
    }

    String name() {
        return url.replaceFirst("\\?.*", "");
    }

    /** The search path that it asks for, if any. */
    List<String> schemas() {
        return schemas;
    }

    /** The URL of another database on the same server. */
    String urlOf(String database) {
        String name = name();
        return name.substring(0, name.lastIndexOf('/') + 1)
                + URLEncoder.encode(database, StandardCharsets.UTF_8)
                + url.substring(name.length());
    }

    /** Not through {@code DriverManager}, which may not know the driver in a host that is shipped as one jar. */
    Connection connect(Map<String, String> overrides) throws SQLException {
        Properties all = new Properties();
        all.putAll(settings);
        all.putAll(overrides);
        return Objects.requireNonNull(new Driver().connect("jdbc:postgresql://", all));
    }
}
