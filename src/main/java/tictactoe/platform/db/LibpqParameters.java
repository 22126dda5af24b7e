package tictactoe.platform.db;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.postgresql.PGProperty;
import org.postgresql.ssl.DefaultJavaSSLFactory;

/** Puts libpq's parameters in the JDBC driver's words. The driver itself would pass over those that it does not know. */
final class LibpqParameters {
    private static final String ANY = ".*";

    /** A value that matches {@code values} is given to the driver as {@code setting}, in which %s stands for it. */
    private record Rule(String name, String values, String setting) {}

    /** An empty setting means that the driver does so anyway. */
    private static final List<Rule> RULES = List.of(
            new Rule("sslmode", "disable|allow|prefer|require|verify-ca|verify-full", "sslmode=%s"),
            new Rule("ssl", "true", "sslmode=require"),
            new Rule("requiressl", "1", "sslmode=require"),
            new Rule("requiressl", "0", ""),
            new Rule("sslnegotiation", "postgres|direct", "sslNegotiation=%s"),
            new Rule("sslcertmode", "allow", ""),
            new Rule("sslcompression", "0", ""),
            new Rule("sslsni", "1", ""),
            new Rule("ssl_min_protocol_version", "TLSv1(\\.[12])?", ""),
            new Rule("channel_binding", "disable|prefer|require", "channelBinding=%s"),
            new Rule("require_auth", ANY, "requireAuth=%s"),
            new Rule("gssencmode", "disable|prefer|require", "gssEncMode=%s"),
            new Rule("gssdelegation", "0", ""),
            new Rule("krbsrvname", ANY, "kerberosServerName=%s"),
            new Rule("target_session_attrs", "read-write|primary", "targetServerType=primary"),
            new Rule("target_session_attrs", "any", ""),
            new Rule("load_balance_hosts", "random", "loadBalanceHosts=true"),
            new Rule("load_balance_hosts", "disable", ""),
            new Rule("connect_timeout", "\\d{1,6}", "connectTimeout=%s"),
            new Rule("keepalives", "1", "tcpKeepAlive=true"),
            new Rule("keepalives", "0", ""),
            new Rule("application_name", ANY, "ApplicationName=%s"),
            new Rule("fallback_application_name", ANY, ""),
            new Rule("client_encoding", "(?i)utf-?8|unicode|auto", ""),
            new Rule("min_protocol_version", "3\\.0", ""),
            new Rule("max_protocol_version", "3\\.[02]|latest", ""),
            new Rule("replication", "0|off|false|no", ""));

    private LibpqParameters() {}

    /** Values are percent-encoded, both ways. Throws {@link IllegalArgumentException}, which never quotes one. */
    static Map<String, String> forDriver(Map<String, String> given) {
        Map<String, String> settings = new LinkedHashMap<>();
        given.forEach((name, value) -> {
            String[] setting = settingFor(name, value).split("=", 2);
            if (setting.length == 2) {
                // A library's host may have an older driver.
                if (PGProperty.forName(setting[0]) == null) {
                    throw new IllegalArgumentException(
                            "has the parameter " + name + ", which needs a newer JDBC driver");
                }
                settings.put(setting[0], setting[1]);
            }
        });
        verifyAsLibpqWould(settings);
        if ("direct".equals(settings.get("sslNegotiation"))
                && !settings.getOrDefault("sslmode", "").matches("require|verify-.*")) {
            throw new IllegalArgumentException("has sslnegotiation=direct, which needs sslmode=require or stronger");
        }
        return settings;
    }

    private static String settingFor(String name, String value) {
        List<Rule> rules =
                RULES.stream().filter(rule -> rule.name().equals(name)).toList();
        if (!rules.isEmpty()) {
            return rules.stream()
                    .filter(rule -> value.matches(rule.values()))
                    .map(rule -> rule.setting().replace("%s", value))
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException(
                            "has a value of " + name + " that the bot cannot honour; change it or take it out"));
        }
        // Such as user, options and sslcert, and the driver's own. It reads a service's file by other rules than libpq.
        if (PGProperty.forName(name) != null && !name.equals("service")) {
            return name + "=" + value;
        }
        // Anything odder may be the tail of a password.
        String named = name.matches("[a-zA-Z_]{1,40}") ? "the parameter " + name : "a parameter";
        throw new IllegalArgumentException("has " + named + ", which the bot cannot honour; take it out");
    }

    /** To libpq a root certificate asks for verification. The driver verifies only if the mode says so. */
    private static void verifyAsLibpqWould(Map<String, String> settings) {
        if (settings.remove("sslrootcert", "system")) {
            settings.putIfAbsent("sslmode", "verify-full");
            if (!"verify-full".equals(settings.get("sslmode")) || settings.containsKey("sslcert")) {
                throw new IllegalArgumentException(
                        "has sslrootcert=system, which needs sslmode=verify-full and no sslcert");
            }
            settings.put("sslfactory", DefaultJavaSSLFactory.class.getName());
        } else if (settings.containsKey("sslrootcert")
                || Files.exists(Path.of(System.getProperty("user.home"), ".postgresql", "root.crt"))) {
            settings.replace("sslmode", "require", "verify-ca");
        }
    }
}
