package tictactoe.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import tictactoe.game.Fixtures;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.MoveClock;
import tictactoe.platform.discord.Options;
import tictactoe.rules.Mark;

/** Games on a clock of an hour, with trouble at the moments when their pings are due. */
class SlowPingsTest extends ScriptedCase {
    @BeforeEach
    void begin() {
        open(Fixtures.START);
    }

    @ParameterizedTest
    @EnumSource(names = {"CRASH", "GUILD_OUTAGE"})
    void aLastCallAndTheListAllowForACut(Fault cut) {
        Message board = start(Optional.empty(), Optional.of(MoveClock.HOUR));
        press(BOB, board, Action.ACCEPT);
        long deadline = match().stage().deadline().toEpochMilli();
        world.millisBetweenSweeps = 10_000;
        time.runFor(Duration.ofMinutes(40));

        strike(cut, Duration.ofMinutes(16).toMillis());
        time.runFor(Duration.ofMinutes(17));
        new Crowd(world).type(ALICE, HERE, "games", Options.of("", Map.of()));
        time.runFor(MOMENT);
        assertThat(deadlineIn(newest()) - deadline).isBetween(955_000L, 980_000L);
        time.runFor(Duration.ofMinutes(12));
        assertThat(saying(ReminderInvariants.LAST_CALL)).isEmpty();
        time.runFor(Duration.ofMinutes(2));

        assertThat(saying(ReminderInvariants.LAST_CALL))
                .singleElement()
                .satisfies(call -> assertThat(deadlineIn(call) - call.madeAt()).isBetween(340_000L, 361_000L));
        strike(cut, 60_000);
        time.runFor(Duration.ofMinutes(9));
        assertThat(saying(ReminderInvariants.LAST_CALL)).singleElement().matches(call -> call.deleted);
        assertThat(saying(SlowGameInvariants.ENDED)).hasSize(1);
        assertPingsHold();
    }

    /** {@code -Dslow-seeds=N} runs more. */
    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("slow-seeds", 4));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void noPingIsMadeTwiceOrLost(long seed) {
        stored.clear();
        world = new World(time, stored, seed);
        world.start();
        world.sweepsForQueues = true;
        List<Message> boards = new ArrayList<>();
        for (long x = 201; x < 213; x += 2) {
            new Crowd(world).start(x, HERE, Optional.empty(), Optional.of(MoveClock.HOUR));
            time.runFor(MOMENT);
            Message board = newest();
            press(x + 1, board, Action.ACCEPT);
            press(x, board, Action.CELL);
            press(x + 1, board, Action.CELL);
            boards.add(board);
        }

        // Half of the games are played out and get an offer, and the rest are left to their clocks.
        for (Message board : boards.subList(0, 3)) {
            for (int click = 0; click < 25; click++) {
                time.after(world.random.nextInt(150_000), () -> playOn(board));
            }
        }
        troubleFor(Duration.ofSeconds(150));
        calmUntil(53);
        troubleFor(Duration.ofMinutes(10));
        calmUntil(100);

        assertThat(stored.notices("last-call")).hasSizeGreaterThanOrEqualTo(3);
        assertThat(stored.notices("ended")).hasSize(6);
        assertThat(stored.count("SELECT COUNT(*) FROM notices WHERE kind LIKE 'rematch-%'"))
                .isPositive();
        assertPingsHold();
    }

    private void playOn(Message board) {
        Game game = world.matchIn(board.body()).flatMap(Match::game).orElseThrow();
        long player = game.seats()
                .memberAt(game.isLive() ? game.position().turn() : Mark.X)
                .orElseThrow();
        board.button(game.isLive() ? Action.CELL : Action.REMATCH)
                .ifPresent(button -> new Crowd(world).press(player, board, button));
    }

    private void troubleFor(Duration length) {
        world.troubled = true;
        world.millisBetweenSweeps = 3000;
        List<Fault> faults =
                List.of(Fault.CRASH, Fault.DATABASE_DOWN, Fault.GUILD_OUTAGE, Fault.FORBIDDEN, Fault.CHANNEL_LIMIT);
        for (long minute = 0; minute < length.toMinutes(); minute++) {
            time.after(
                    world.random.nextLong(length.toMillis()),
                    () -> strike(world.pick(faults), 6000 + world.random.nextInt(30_000)));
        }
        time.runFor(length);
        world.troubled = false;
    }

    private void calmUntil(int minute) {
        world.millisBetweenSweeps = 6000;
        time.runFor(Duration.between(time.instant(), Fixtures.START.plus(Duration.ofMinutes(minute))));
    }

    private void strike(Fault fault, long millis) {
        switch (fault) {
            case CRASH -> world.crashFor(millis);
            case DATABASE_DOWN -> world.stopDatabase(millis);
            case GUILD_OUTAGE -> world.stopGuild(HERE.guild(), millis);
            default -> world.faults.begin(fault, HERE.channel(), millis);
        }
    }

    private void assertPingsHold() {
        new ReminderInvariants(world, stored.states()).check();
        assertThat(world.verdict.broken).isEmpty();
        assertThat(errors.drain()).isEmpty();
    }

    private static long deadlineIn(Message message) {
        return 1000
                * Long.parseLong(Pattern.compile("<t:(\\d+)")
                        .matcher(message.text())
                        .results()
                        .findFirst()
                        .orElseThrow()
                        .group(1));
    }
}
