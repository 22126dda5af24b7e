package tictactoe.platform.gateway;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import net.dv8tion.jda.api.requests.Response;
import net.dv8tion.jda.api.utils.data.DataObject;
import tictactoe.platform.discord.Transport.Scope;
import tictactoe.platform.discord.Transport.TryAfter;

/** A 429. JDA's own exception has only the wait in the header, and not what it binds. */
final class RateLimit extends RuntimeException {
    private static final long serialVersionUID = 1L;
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
        Duration pause = DiscordLink.waitOf(raw, body);
        // Whatever reached Discord has come through its load balancer, and is answered in JSON.
        if (raw.header("Via") == null && json.isEmpty()) {
            return new RateLimit(pause.isZero() ? SHORTEST_BAN : pause, Scope.BAN);
        }
        boolean global = body.getBoolean("global") || raw.header("X-RateLimit-Global") != null;
        return new RateLimit(pause, global ? Scope.GLOBAL : Scope.ROUTE);
    }

    TryAfter outcome() {
        return new TryAfter(pause, scope);
    }
}
