package tictactoe.simulation;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import tictactoe.common.Venue;
import tictactoe.game.Fixtures;

/**
 * One seed: ninety seconds of play under every kind of fault, and then rest. Odd seeds hold tournaments, and in half of
 * those members have themselves erased. One in five has daily posts, and half of those a midnight and three days of
 * downtime. In one in three the host's clock goes wrong.
 * In one in ten a member asks for more games than they may have.
 */
final class Scenario {
    /** Each start works out its day's puzzle anew, and those of these days happen to be quick. */
    private static final Instant BEFORE_MIDNIGHT = Instant.parse("2026-02-21T23:59:15Z");

    private static final Instant NOON = Instant.parse("2026-01-29T12:00:00Z");
    private static final Instant THREE_POSTS_LATER = Instant.parse("2026-02-26T08:00:00Z");
    private static final int PLAY_MILLIS = 90_000;
    private static final int GUILDS = 4;
    private static final List<Duration> STEPS =
            List.of(Duration.ofSeconds(20), Duration.ofHours(1), Duration.ofDays(70));

    private final World world;
    private final Timeline time;
    private final boolean tournaments;
    private final boolean erasures;
    /** A tournament has a sign-up, and a fault strikes just before its start. */
    private final boolean gameNight;

    private final boolean wrongClock;
    private final boolean dailyPosts;
    private final boolean daysPass;
    private final boolean collector;

    /** Faults of minutes take long to simulate, so not every seed has them. */
    private final boolean longFaults;

    private Scenario(Timeline time, Stored stored, long seed) {
        this.time = time;
        tournaments = seed % 2 == 1;
        erasures = seed % 4 == 1;
        gameNight = seed % 4 == 3;
        wrongClock = seed % 3 == 2;
        dailyPosts = seed % 5 == 3;
        daysPass = seed % 10 == 3;
        collector = seed % 10 == 6;
        stored.clear();
        time.restartAt(daysPass ? BEFORE_MIDNIGHT : NOON);
        world = new World(time, stored, seed);
        world.sweepsForQueues = true;
        world.doesChores = wrongClock;
        longFaults = world.chance(2);
        world.network.limitsAtLength = longFaults && world.chance(3);
    }

    static World run(Timeline time, Stored stored, long seed) {
        return new Scenario(time, stored, seed).run();
    }

    private World run() {

        world.start();
        if (collector) {
            new Collector(world).challengeEveryone();
        }
        if (erasures) {
            new Entrants(world).gather();
            for (int leavers = 0; leavers < 2; leavers++) {
                time.after(
                        PLAY_MILLIS / 3 + world.random.nextInt(PLAY_MILLIS / 2),
                        new Entrants(world)::someoneLeavesForGood);
            }
        }
        if (dailyPosts) {
            IntStream.range(0, GUILDS)
                    .forEach(guild -> new Moderator(world).hasDailyPostIn(Venues.inGuild(guild), guild % 2 == 0));
            obstructTheDailyPosts();
        }
        if (gameNight) {
            new Moderator(world).hasPlayerRole();
            int start = PLAY_MILLIS / 3 + world.random.nextInt(PLAY_MILLIS / 2);
            new Entrants(world).signUpFor(Duration.ofMillis(start));
            time.after(start - 1500, () -> strike(world.pick(List.of(Fault.values())), Venues.MAIN));
        }
        boolean denial = tournaments && world.chance(2);
        if (denial && world.chance(2)) {
            time.after(world.random.nextInt(PLAY_MILLIS), this::deny);
        }
        play(PLAY_MILLIS);
        if (daysPass) {
            stayDownForThreeDays();
            play(PLAY_MILLIS / 3);
        }
        Settling settling = new Settling(world);
        settling.settle();
        // No later change hides it if this one leaves the standings as they were.
        if (denial && !settling.openTournaments().isEmpty()) {
            deny();
            time.runFor(Duration.ofSeconds(1));
            settling.settle();
        }
        settling.endTournaments();
        return world;
    }

    private void play(int millis) {
        world.troubled = true;
        world.millisBetweenSweeps = 3000;
        for (int at = 0; at < millis; at += world.random.nextInt(2000)) {
            time.after(at, someone());
        }
        for (int faults = world.random.nextInt(6); faults > 0; faults--) {
            time.after(world.random.nextInt(millis), this::strike);
        }
        if (dailyPosts) {
            time.after(world.random.nextInt(2 * millis), () -> new Moderator(world).askForTheDailyPost(anyVenue()));
        }
        if (wrongClock) {
            time.after(world.random.nextInt(millis), this::upsetTheClock);
        }
        time.runFor(Duration.ofMillis(millis));
        world.troubled = false;
        world.millisBetweenSweeps = 6000;
    }

    private Runnable someone() {
        if (world.chance(12)) {
            return () -> new Bystanders(world).act(tournaments);
        }
        return tournaments && world.chance(3) ? new Entrants(world)::act : new Crowd(world)::act;
    }

    /** Half the time at a boot, and half the time it is soon put right. */
    private void upsetTheClock() {
        if (world.chance(2)) {
            world.crash();
        }
        world.host.step(world.pick(STEPS).multipliedBy(world.chance(2) ? 1 : -1));
        if (world.chance(2)) {
            time.after(seconds(), world.host::putRight);
        }
    }

    private void deny() {
        if (world.stored.count("SELECT COUNT(*) FROM denied_members") == 0) {
            new Moderator(world).deny(Fixtures.CAROL);
        }
    }

    /** What was failing days ago gets only one more try, so the first half minute is untroubled. */
    private void stayDownForThreeDays() {
        while (world.bot.hasCrashed()) {
            time.runFor(Duration.ofSeconds(1));
        }
        Duration down = Duration.between(time.instant(), THREE_POSTS_LATER);
        world.crashFor(down.toMillis());
        time.runFor(down);
        obstructTheDailyPosts();
        time.runFor(Duration.ofSeconds(30));
    }

    /** They are made within seconds of being due, where a fault that strikes by chance would seldom meet them. */
    private void obstructTheDailyPosts() {
        for (int guild = 1; guild < GUILDS; guild++) {
            strike(
                    world.pick(List.of(Fault.FORBIDDEN, Fault.CHANNEL_LIMIT, Fault.GUILD_OUTAGE)),
                    Venues.inGuild(guild));
        }
    }

    private void strike() {
        strike(world.pick(List.of(Fault.values())), anyVenue());
    }

    private void strike(Fault fault, Venue venue) {
        switch (fault) {
            case CRASH -> world.crash();
            case SILENT_GATEWAY -> world.silenceGateway(seconds());
            case RECONNECT -> world.reconnect(seconds());
            case DATABASE_DOWN -> world.stopDatabase(secondsOrMinutes());
            case OVERLOAD -> world.overload(seconds());
            case GUILD_OUTAGE -> world.stopGuild(venue.guild(), secondsOrMinutes());
            case SERVER_ERRORS, GLOBAL_LIMIT, BAN -> world.faults.begin(fault, Faults.ALL, secondsOrMinutes());
            case CHANNEL_LIMIT -> world.faults.begin(fault, venue.channel(), secondsOrMinutes());
            // A token's limit is met by chance, as its requests are sent.
            case FORBIDDEN, TOKEN_LIMIT -> world.faults.begin(Fault.FORBIDDEN, venue.channel(), secondsOrMinutes());
        }
    }

    private Venue anyVenue() {
        if (dailyPosts) {
            return world.chance(2) ? Venues.MAIN : Venues.inGuild(world.random.nextInt(GUILDS));
        }
        return world.chance(4) ? Venues.OF_GAMES.get(1) : Venues.MAIN;
    }

    private int seconds() {
        return 4000 + world.random.nextInt(world.chance(2) ? 10_000 : 70_000);
    }

    private long secondsOrMinutes() {
        if (!longFaults || world.chance(3)) {
            return seconds();
        }
        if (world.chance(12)) {
            world.happened.add(Incident.FAULT_THAT_OUTLASTS_A_TOKEN);
            return Interaction.TOKEN_MILLIS + seconds();
        }
        return Debts.NONCE_MILLIS + world.random.nextInt(120_000);
    }
}
