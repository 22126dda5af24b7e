package tictactoe.simulation;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import tictactoe.discord.board.Boards;
import tictactoe.discord.view.MatchView;
import tictactoe.discord.view.MessageBody;
import tictactoe.discord.view.Theme;
import tictactoe.engine.EngineName;
import tictactoe.engine.Engines;
import tictactoe.game.Match;
import tictactoe.service.play.Searches;
import tictactoe.service.store.Stores;
import tictactoe.simulation.SimulatedDiscord.Message;
import tictactoe.storage.SqlStores;
import tictactoe.storage.db.Database;

/** A bot, a Discord and a real SQLite database, with the faults that can befall them and a record of the truth. */
final class World {
    static final int RESUME_MILLIS = 1000;

    private static final int LAST_RETRY_MILLIS = 20_000;
    private static final Engines ENGINES = new Engines(Duration.ofMillis(1));

    /** What a member could see from some moment. */
    record Sighting(Message message, Match match, long at, SimulatedBot bot) {}

    private record Cut(long from, long to) {}

    final Timeline time;
    final Random random;
    final Stores stores;
    final SimulatedDiscord discord;
    final List<Sighting> sightings = new ArrayList<>();
    final List<Match> saves = new ArrayList<>();
    Searches.EngineSource engines = (choice, variant, effort) ->
            // It makes the same moves sooner, and still waits on the pool as minimax does.
            ENGINES.of(choice == EngineName.MINIMAX ? EngineName.ALPHA_BETA : choice, variant, effort);
    Boards.MatchRenderer view = MatchView::of;
    int secondsBetweenSweeps = 2;
    boolean losesNextAnswer;
    SimulatedBot bot;

    private final Map<Object, Match> rendered = new IdentityHashMap<>();
    private final List<Cut> cuts = new ArrayList<>();
    private final List<Cut> discordOutages = new ArrayList<>();
    private boolean troubled;
    private long gatewayBackAt;
    private long databaseBackAt;

    World(Timeline time, Database database, long seed) {
        this.time = time;
        this.random = new Random(seed);
        this.stores = SqlStores.over(database);
        this.discord = new SimulatedDiscord(
                time,
                random,
                (message, body) -> matchIn(body)
                        .ifPresent(match -> sightings.add(new Sighting(message, match, time.millis(), bot))));
    }

    /** A real process cannot start without its database. */
    void start() {
        if (databaseWorks()) {
            bot = new SimulatedBot(this);
        } else {
            time.after(databaseBackAt - time.millis(), this::start);
        }
    }

    void setTroubled(boolean now) {
        troubled = now;
        discord.setTroubled(now);
    }

    boolean unlucky(int oneIn) {
        return troubled && chance(oneIn);
    }

    /** A start takes longer than any request that the last process left in flight. */
    void crash() {
        crashFor(SimulatedDiscord.SLOWEST_MILLIS + 1000 + random.nextInt(10_000));
    }

    void crashFor(long millis) {
        if (!bot.hasCrashed()) {
            bot.crash();
            time.after(millis, this::start);
            cutFor(millis);
        }
    }

    void silenceGateway(long millis) {
        gatewayBackAt = Math.max(gatewayBackAt, cutFor(millis));
    }

    void reconnect(long millis) {
        SimulatedBot dropped = bot;
        silenceGateway(millis);
        dropped.setConnected(false);
        time.after(millis, () -> dropped.setConnected(true));
    }

    void stopDatabase(long millis) {
        databaseBackAt = Math.max(databaseBackAt, cutFor(millis));
    }

    void stopDiscord(long millis) {
        discord.failEverythingFor(millis);
        discordOutages.add(new Cut(time.millis(), time.millis() + millis));
    }

    /** Whether an outage took away the last retry before some moment. A resume is too short for that. */
    boolean hadOutageUpTo(Instant moment) {
        long end = moment.toEpochMilli();
        return Stream.concat(cuts.stream(), discordOutages.stream())
                .anyMatch(cut -> cut.to() - cut.from() > RESUME_MILLIS
                        && cut.from() < end
                        && cut.to() > end - LAST_RETRY_MILLIS);
    }

    boolean chance(int oneIn) {
        return random.nextInt(oneIn) == 0;
    }

    <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    boolean gatewayFlows() {
        return time.millis() >= gatewayBackAt;
    }

    boolean databaseWorks() {
        return time.millis() >= databaseBackAt;
    }

    /** For how long between two moments a click would have got through. */
    long reachableMillis(long from, long to) {
        long reachable = 0;
        long counted = from;
        for (Cut cut : cuts) {
            reachable += Math.max(0, Math.min(cut.from(), to) - counted);
            counted = Math.max(counted, cut.to());
        }
        return reachable + Math.max(0, to - counted);
    }

    MessageBody render(Match match, Theme theme, Optional<Integer> chosenBoard) {
        MessageBody body = view.of(match, theme, chosenBoard);
        rendered.put(body.parts(), match);
        return body;
    }

    Optional<Match> matchIn(MessageBody body) {
        return Optional.ofNullable(rendered.get(body.parts()));
    }

    private long cutFor(long millis) {
        cuts.add(new Cut(time.millis(), time.millis() + millis));
        return time.millis() + millis;
    }
}
