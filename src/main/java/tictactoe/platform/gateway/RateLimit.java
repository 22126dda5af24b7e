package tictactoe.platform.gateway;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import net.dv8tion.jda.api.requests.Response;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.apache.commons.lang3.math.NumberUtils;
import tictactoe.platform.discord.Transport.Scope;
import tictactoe.platform.discord.Transport.TryAfter;

/** A 429. JDA's own exception has only the wait in the header, and not what it binds. */
final class RateLimit extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final Duration LONGEST = Duration.ofDays(1);
    private static final Duration SHORTEST_BAN = Duration.ofSeconds(10);

    private final Duration pause;
    private final Scope scope;

    private RateLimit(Duration pause, Scope scope) {
        super("rate limited for " + pause.toMillis() + " ms (" + scope + ")");
        this.pause = pause;
        this.scope = scope;
    }

    static RateLimit of(Response response) {
        okhttp3.Response raw = Objects.requireNonNull(response.getRawResponse());
        Optional<DataObject> json = response.optObject();
        DataObject body = json.orElseGet(DataObject::empty);
        Duration pause = waitOf(raw, body);
        // Whatever reached Discord has come through its load balancer, and is answered in JSON.
        if (raw.header("Via") == null && json.isEmpty()) {
            return new RateLimit(pause.isZero() ? SHORTEST_BAN : pause, Scope.BAN);
        }
        boolean global = body.getBoolean("global") || raw.header("X-RateLimit-Global") != null;
        return new RateLimit(pause, global ? Scope.GLOBAL : Scope.ROUTE);
    }

    /** The body can name a far longer wait than the header. */
    static Duration waitOf(okhttp3.Response response, DataObject body) {
        double seconds =
                Math.max(body.getDouble("retry_after", 0), NumberUtils.toDouble(response.header("Retry-After")));
        return Duration.ofMillis((long) Math.min(Math.ceil(seconds * 1000), (double) LONGEST.toMillis()));
    }

    TryAfter outcome() {
        return new TryAfter(pause, scope);
    }
}
