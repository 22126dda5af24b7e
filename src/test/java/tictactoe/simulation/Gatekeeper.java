package tictactoe.simulation;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tictactoe.platform.discord.Route;
import tictactoe.platform.discord.Transport.Failure;
import tictactoe.platform.discord.Transport.Outcome;
import tictactoe.platform.discord.Transport.Scope;
import tictactoe.platform.discord.Transport.TryAfter;
import tictactoe.simulation.Faults.Stretch;

/** Turns a request away as it arrives at Discord: with a 429, a 403 or a 5xx. */
final class Gatekeeper {
    /** Discord takes so many posts in a channel within the window, and as many edits and deletes. */
    private static final int MOST_IN_A_WINDOW = 5;

    private static final long WINDOW_MILLIS = 5000;

    private record Bucket(long channel, Class<?> route) {}

    private final World world;
    private final Map<Bucket, Deque<Long>> taken = new HashMap<>();

    Gatekeeper(World world) {
        this.world = world;
    }

    Optional<Outcome> refusalOf(Exchange request) {
        Optional<Stretch> fault =
                faultsInTheWay(request).flatMap(Optional::stream).findFirst();
        if (fault.isPresent()) {
            return Optional.of(refuse(request, fault.get()));
        }
        return request.isByChannel() ? takePlace(request) : Optional.empty();
    }

    /** Begins a 429 on this request's channel or token. */
    Outcome limit(Exchange request, long millis) {
        if (request.route instanceof Route.Callback) {
            return tryAfter(millis, Scope.ROUTE);
        }
        return refuse(
                request,
                request.isByChannel()
                        ? world.faults.begin(Fault.CHANNEL_LIMIT, request.channel, millis)
                        : world.faults.begin(Fault.TOKEN_LIMIT, request.interaction.id, millis));
    }

    private Stream<Optional<Stretch>> faultsInTheWay(Exchange request) {
        Faults faults = world.faults;
        if (!request.isByChannel()) {
            return Stream.of(
                    faults.now(Fault.BAN, Faults.ALL),
                    faults.now(Fault.SERVER_ERRORS, Faults.ALL),
                    faults.now(Fault.TOKEN_LIMIT, request.interaction.id));
        }
        return Stream.of(
                faults.now(Fault.BAN, Faults.ALL),
                faults.now(Fault.SERVER_ERRORS, Faults.ALL),
                faults.now(Fault.GLOBAL_LIMIT, Faults.ALL),
                faults.now(Fault.CHANNEL_LIMIT, request.channel),
                faults.now(Fault.GUILD_OUTAGE, Venues.guildOf(request.channel)),
                faults.now(Fault.FORBIDDEN, request.channel));
    }

    private Outcome refuse(Exchange request, Stretch fault) {
        request.stoppedBy = fault;
        world.happened.add(fault.fault());
        long left = fault.to() - world.time.millis();
        return switch (fault.fault()) {
            case BAN -> tryAfter(left, Scope.BAN);
            case GLOBAL_LIMIT -> tryAfter(left, Scope.GLOBAL);
            case CHANNEL_LIMIT, TOKEN_LIMIT -> tryAfter(left, Scope.ROUTE);
            case FORBIDDEN -> Failure.ROUTE_CLOSED;
            default -> Failure.UNKNOWN;
        };
    }

    private Optional<Outcome> takePlace(Exchange request) {
        long now = world.time.millis();
        Deque<Long> times = taken.computeIfAbsent(
                new Bucket(request.channel, request.route.getClass()), none -> new ArrayDeque<>());
        times.removeIf(at -> at + WINDOW_MILLIS <= now);
        if (times.size() == MOST_IN_A_WINDOW) {
            return Optional.of(tryAfter(times.getFirst() + WINDOW_MILLIS - now, Scope.ROUTE));
        }
        times.add(now);
        return Optional.empty();
    }

    private Outcome tryAfter(long millis, Scope scope) {
        if (scope == Scope.ROUTE && millis > Debts.NONCE_MILLIS) {
            world.happened.add(Incident.LIMIT_THAT_OUTLASTS_A_NONCE);
        }
        return new TryAfter(Duration.ofMillis(millis), scope);
    }
}
