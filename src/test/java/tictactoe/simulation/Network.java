package tictactoe.simulation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import tictactoe.platform.discord.Route;
import tictactoe.platform.discord.Transport.Failure;
import tictactoe.platform.discord.Transport.Landed;
import tictactoe.platform.discord.Transport.Outcome;

/** The way to Discord. It delays, drops, repeats and reorders requests, and keeps a record of them all. */
final class Network {
    /** No request takes effect later than this. */
    static final int SLOWEST_MILLIS = 4000;

    final List<Exchange> exchanges = new ArrayList<>();

    /** Whether some 429s last for minutes. */
    boolean limitsAtLength;

    /** The fate of a request in an untroubled world. */
    Function<Exchange, Fate> usualFate = request -> Fate.LANDS;

    private final World world;
    private final Timeline time;
    private final Gatekeeper gatekeeper;
    private final Map<Class<?>, Fate> scripted = new HashMap<>();
    private long lastSentByChannel;

    Network(World world) {
        this.world = world;
        this.time = world.time;
        this.gatekeeper = new Gatekeeper(world);
    }

    /** Decides what becomes of the next request by one kind of route. */
    void next(Class<? extends Route> route, Fate fate) {
        scripted.put(route, fate);
    }

    boolean awaitsScriptedRequest() {
        return !scripted.isEmpty();
    }

    long millisSinceAChannelRequest() {
        return time.millis() - lastSentByChannel;
    }

    List<Exchange> where(Predicate<Exchange> wanted) {
        return exchanges.stream().filter(wanted).toList();
    }

    /** Whether the last try to change a message met a 403. */
    boolean wasLastRefused(Message message) {
        List<Exchange> tries = where(request -> request.target == message);
        return !tries.isEmpty() && tries.get(tries.size() - 1).wasForbidden();
    }

    void send(Exchange request, Consumer<Outcome> then) {
        exchanges.add(request);
        if (request.isByChannel() && !(request.route instanceof Route.Probe)) {
            lastSentByChannel = time.millis();
        }
        Fate fate = fateOf(request);
        world.happened.add(fate);
        carry(request, fate, outcome -> {
            request.outcome = outcome;
            request.answeredAt = time.millis();
            if (!(outcome instanceof Landed) && request.target != null && request.target.isThinking()) {
                world.happened.add(Incident.DEFERRED_ANSWER_THAT_FAILED);
            }
            then.accept(outcome);
        });
    }

    private void carry(Exchange request, Fate fate, Consumer<Outcome> answer) {
        switch (fate) {
            case LOST -> time.after(delay(), () -> answer.accept(Failure.UNKNOWN));
            case ANSWER_LOST ->
                time.after(delay(), () -> {
                    arrive(request);
                    answer.accept(Failure.UNKNOWN);
                });
            case LANDS_LATE -> {
                time.after(10, () -> answer.accept(Failure.UNKNOWN));
                time.after(world.random.nextInt(SLOWEST_MILLIS), () -> arrive(request));
            }
            case LIMITED ->
                time.after(
                        delay(),
                        () -> answer.accept(
                                gatekeeper.refusalOf(request).orElseGet(() -> gatekeeper.limit(request, pause()))));
            case SLOW -> time.after(SLOWEST_MILLIS, () -> answer.accept(arrive(request)));
            case REPEATED, LANDS ->
                time.after(delay(), () -> {
                    Outcome first = arrive(request);
                    boolean again = fate == Fate.REPEATED
                            && first instanceof Landed
                            && !(request.route instanceof Route.FollowUp);
                    Outcome outcome = again ? world.discord.apply(request) : first;
                    time.after(delay(), () -> answer.accept(outcome));
                });
        }
    }

    private Outcome arrive(Exchange request) {
        request.arrivedAt = time.millis();
        return gatekeeper.refusalOf(request).orElseGet(() -> world.discord.apply(request));
    }

    private Fate fateOf(Exchange request) {
        Fate fate = scripted.remove(request.route.getClass());
        if (fate != null) {
            return fate;
        }
        return world.troubled ? Fate.draw(world.random) : usualFate.apply(request);
    }

    private int delay() {
        return 10 + world.random.nextInt(world.unlucky(10) ? SLOWEST_MILLIS - 10 : 100);
    }

    private int pause() {
        return limitsAtLength && world.chance(3)
                ? 125_000 + world.random.nextInt(100_000)
                : 1000 + world.random.nextInt(4000);
    }
}
