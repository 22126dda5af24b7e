package tictactoe.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.game.Ending;
import tictactoe.game.Fixtures;
import tictactoe.game.Game;
import tictactoe.platform.discord.Options;

/** Nobody loses a game, a point or a title by anything but their own play. */
class FairResultsTest extends ScriptedCase {
    private static final Duration OUTAGE = SimulatedBot.CLOCK.multipliedBy(2);

    @BeforeEach
    void begin() {
        open(Instant.parse("2026-01-29T12:00:00Z"));
    }

    @Test
    void clocksStandStillWhileAnswersFailThoughTheGatewayIsUp() {
        duel();
        world.stopDiscord(OUTAGE.toMillis());
        new Crowd(world).type(Fixtures.CAROL, HERE, "help", Options.of("", Map.of()));
        time.runFor(OUTAGE);

        assertThat(match().isLive()).isTrue();
        theClockRunsOutFairly();
    }

    @Test
    void aPlayerWhoseClicksAreTurnedAwayKeepsTheirTime() {
        Message board = duel();
        world.overload(OUTAGE.toMillis());
        while (world.faults.has(Fault.OVERLOAD) && match().isLive()) {
            press(Fixtures.ALICE, board, Action.CELL);
        }

        assertThat(match().isLive()).isTrue();
        theClockRunsOutFairly();
    }

    @Test
    void aPlayerWhoCannotOpenASmallBoardKeepsTheirTime() {
        world.start();
        new Crowd(world).startUltimate(Fixtures.ALICE, HERE);
        Message board = awaitMessage();
        press(Fixtures.BOB, board, Action.ACCEPT);
        world.stopDiscord(OUTAGE.toMillis());
        press(Fixtures.ALICE, board, Action.CHOOSE_BOARD);
        time.runFor(OUTAGE);
        assertThat(match().isLive()).isTrue();

        press(Fixtures.ALICE, board, Action.CHOOSE_BOARD);
        press(Fixtures.ALICE, board, Action.CELL);

        assertThat(match().game().map(Game::turn)).contains(1);
        theClockRunsOutFairly();
    }

    @ParameterizedTest
    @CsvSource({"-PT1H, false", "-PT1H, true", "PT1H, false", "PT1H, true", "P70D, false", "P70D, true"})
    void aHostsClockThatIsWrongForAWhileChangesNothing(Duration step, boolean atBoot) {
        world.doesChores = true;
        // What an earlier run stored lies in the future of a clock that is behind.
        world.start();
        time.runFor(Duration.ofMinutes(1));
        world.bot.crash();

        Message board = duel();
        if (atBoot) {
            world.crashFor(5000);
        }
        world.host.step(step);
        time.runFor(Duration.ofSeconds(10));
        assertThat(match().isLive()).isTrue();
        press(Fixtures.ALICE, board, Action.CELL);
        world.host.putRight();
        time.runFor(SimulatedBot.CLOCK.minusSeconds(5));

        assertThat(match().isLive()).isTrue();
        theClockRunsOutFairly();
    }

    @Test
    void aGuildsOutageThatEndsInARestartIsNotDatedByAClockThatIsAhead() {
        duel();
        world.stopGuild(HERE.guild(), 15_000);
        time.runFor(Duration.ofSeconds(12));
        world.crashFor(5000);
        world.host.step(Duration.ofDays(70));

        theClockRunsOutFairly();
    }

    @Test
    void aWinnerKeepsPointsAndTitleThoughBothOpponentsAreErased() {
        world.start();
        Message standings = tournament();
        for (long opponent : List.of(Fixtures.ALICE, Fixtures.BOB)) {
            press(Fixtures.CAROL, standings, Action.JOIN);
            press(opponent, standings, Action.JOIN);
            time.runFor(Duration.ofSeconds(10));
            new Entrants(world).leaveForGood(opponent);
            time.runFor(Duration.ofSeconds(10));
        }
        new Settling(world).settle();
        new Settling(world).endTournaments();

        assertThat(standings.text()).contains("<@" + Fixtures.CAROL + "> **4**");
        assertThat(stored.count("SELECT SUM(won) FROM titles WHERE member_id = ?", Fixtures.CAROL))
                .isOne();
        assertThat(Invariants.brokenIn(world)).isEmpty();
    }

    private void theClockRunsOutFairly() {
        time.runFor(SimulatedBot.CLOCK.plusSeconds(25));
        assertThat(cause()).contains(Ending.Cause.ABANDONED);
        new Settling(world).settle();
        assertThat(Invariants.brokenIn(world)).isEmpty();
        assertThat(errors.drain()).isEmpty();
    }
}
