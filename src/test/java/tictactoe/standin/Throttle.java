package tictactoe.standin;

import java.time.Duration;
import java.util.Map;
import net.dv8tion.jda.api.utils.data.DataObject;

/** What a 429 binds, and for how long. */
public record Throttle(Scope scope, Duration pause) {
    static final Throttle USUAL = new Throttle(Scope.ROUTE, Duration.ofSeconds(1));

    public enum Scope {
        /** Its header says one second, whatever its body says. */
        ROUTE,
        GLOBAL,
        /** Cloudflare's own page, which has not come through Discord. */
        BAN
    }

    Map<String, String> headers() {
        var seconds = "" + pause.toSeconds();
        return switch (scope) {
            case ROUTE -> Map.of("Retry-After", "1", "Via", "1.1 stand-in");
            case GLOBAL -> Map.of("Retry-After", seconds, "Via", "1.1 stand-in", "X-RateLimit-Global", "true");
            case BAN -> Map.of("Retry-After", seconds, "Content-Type", "text/html");
        };
    }

    String body(DataObject error) {
        return scope == Scope.BAN
                ? "<html><body>Error 1015: You are being rate limited</body></html>"
                : error.put("retry_after", pause.toSeconds())
                        .put("global", scope == Scope.GLOBAL)
                        .toString();
    }
}
