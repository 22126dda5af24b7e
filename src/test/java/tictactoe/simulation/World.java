package tictactoe.simulation;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import tictactoe.common.Venue;
import tictactoe.game.Match;
import tictactoe.lineup.EngineName;
import tictactoe.lineup.Engines;
import tictactoe.match.Boards;
import tictactoe.match.Searches;
import tictactoe.platform.discord.Input;
import tictactoe.platform.discord.MessageBody;

/** A bot, a Discord and a real SQLite database, with the faults that can befall them and a record of the truth. */
final class World {
    private static final Engines ENGINES = new Engines(Duration.ofMillis(1));

    /** What a member could see from some moment. */
    record Sighting(Message message, Match match, long at, SimulatedBot bot) {}

    final Timeline time;
    final Random random;
    final Stored stored;
    final Faults faults;
    final Writes writes;
    final SimulatedDiscord discord;
    final Network network;
    final HostClock host = new HostClock(this);
    final Verdict verdict = new Verdict();
    final List<Sighting> sightings = new ArrayList<>();

    /** Each {@link Fault}, {@link Fate} and {@link Incident} that the bot has met. */
    final Set<Object> happened = new HashSet<>();

    /** The channels that have a daily post, and since when. */
    final Map<Long, Long> dailySince = new TreeMap<>();

    /** Members who mean to be forgotten, and do nothing else any more. */
    final Set<Long> leavers = new HashSet<>();

    Searches.EngineSource engines = (choice, variant, effort) ->
            // It makes the same moves sooner, and still waits on the pool as minimax does.
            ENGINES.of(choice == EngineName.MINIMAX ? EngineName.ALPHA_BETA : choice, variant, effort);
    /** The bot's own, unless a case has replaced it. */
    Boards.MatchRenderer view;

    int millisBetweenSweeps = 2000;

    /** Whether the sweep also comes each second for as long as requests may be waiting for their channel. */
    boolean sweepsForQueues;

    /** Each start then works out its day's puzzle, which is slow. */
    boolean doesChores;

    boolean troubled;
    boolean losesNextAnswer;
    SimulatedBot bot;

    private final Map<Object, Match> rendered = new IdentityHashMap<>();

    World(Timeline time, Stored stored, long seed) {
        this.time = time;
        // The first numbers of neighbouring seeds would be much alike.
        this.random = new Random(new SplittableRandom(seed).nextLong());
        this.stored = stored;
        this.faults = new Faults(time);
        this.writes = new Writes(time);
        this.discord = new SimulatedDiscord(
                time,
                (message, body) -> matchIn(body)
                        .ifPresent(match -> sightings.add(new Sighting(message, match, time.millis(), bot))));
        this.network = new Network(this);
        TimeInvariants.storeThisMonthsPoints(this);
    }

    /** A real process cannot start without its database. */
    void start() {
        Optional<Faults.Stretch> down = faults.now(Fault.DATABASE_DOWN, Faults.ALL);
        if (down.isPresent()) {
            time.after(down.get().to() - time.millis(), this::start);
        } else {
            if (host.isWrong()) {
                happened.add(Incident.START_WITH_A_WRONG_CLOCK);
            }
            bot = new SimulatedBot(this);
        }
    }

    /** A start takes longer than any request that the last process left in flight. */
    void crash() {
        crashFor(Network.SLOWEST_MILLIS + 1000 + random.nextInt(10_000));
    }

    void crashFor(long millis) {
        if (!bot.hasCrashed()) {
            bot.crash();
            writes.noteMishap();
            time.after(millis, this::start);
            cut(Fault.CRASH, millis);
        }
    }

    void silenceGateway(long millis) {
        cut(Fault.SILENT_GATEWAY, millis);
    }

    void reconnect(long millis) {
        SimulatedBot dropped = bot;
        cut(Fault.RECONNECT, millis);
        dropped.setConnected(false);
        time.after(millis, () -> dropped.setConnected(true));
    }

    void stopDatabase(long millis) {
        cut(Fault.DATABASE_DOWN, millis);
    }

    void overload(long millis) {
        cut(Fault.OVERLOAD, millis);
    }

    void stopDiscord(long millis) {
        faults.begin(Fault.SERVER_ERRORS, Faults.ALL, millis);
    }

    void stopGuild(long guild, long millis) {
        happened.add(Fault.GUILD_OUTAGE);
        faults.begin(Fault.GUILD_OUTAGE, guild, millis);
        bot.hearGateway();
    }

    /** A member does something. Nobody can in a guild that is out. */
    void interact(long member, Venue venue, Input input) {
        if (faults.now(Fault.GUILD_OUTAGE, venue.guild()).isEmpty()) {
            Interaction interaction = discord.interact(member, venue, input);
            if (!leavers.contains(member) || interaction.presses(Action.CONFIRM)) {
                bot.receive(interaction);
            }
        }
    }

    boolean gatewayFlows() {
        return !faults.has(Fault.SILENT_GATEWAY) && !faults.has(Fault.RECONNECT);
    }

    boolean chance(int oneIn) {
        return random.nextInt(oneIn) == 0;
    }

    boolean unlucky(int oneIn) {
        return troubled && chance(oneIn);
    }

    <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    Boards.MatchRenderer watching(Boards.MatchRenderer own) {
        view = own;
        return (match, theme, chosenBoard) -> {
            MessageBody body = view.of(match, theme, chosenBoard);
            body.parts().forEach(part -> rendered.put(part, match));
            return body;
        };
    }

    /** Any one part gives it away, so a body may have been copied with others. */
    Optional<Match> matchIn(MessageBody body) {
        return body.parts().stream().map(rendered::get).filter(Objects::nonNull).findFirst();
    }

    private void cut(Fault fault, long millis) {
        happened.add(fault);
        faults.begin(fault, Faults.ALL, millis);
    }
}
