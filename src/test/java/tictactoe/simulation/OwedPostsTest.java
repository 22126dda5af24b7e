package tictactoe.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.game.Fixtures;

/** A message that Discord is known not to have made or changed is still owed. */
class OwedPostsTest extends ScriptedCase {
    private static final int PAST_A_NONCE = 130_000;

    @BeforeEach
    void begin() {
        open(Fixtures.START);
    }

    @Test
    void aDailyPostThatWasRefusedComesAtOnceWhenAModeratorAsksAgain() {
        world.start();
        world.faults.begin(Fault.FORBIDDEN, HERE.channel(), 200_000);
        new Moderator(world).askForTheDailyPost(HERE);
        time.runFor(Duration.ofSeconds(201));
        assertThat(saying(DailyPostInvariants.WORDS)).isEmpty();

        new Moderator(world).askForTheDailyPost(HERE);
        time.runFor(Duration.ofSeconds(10));
        assertThat(saying(DailyPostInvariants.WORDS)).hasSize(1);

        new Moderator(world).askForTheDailyPost(HERE);
        time.runFor(Duration.ofMinutes(20));
        assertThat(saying(DailyPostInvariants.WORDS)).hasSize(1);
    }

    @ParameterizedTest
    @EnumSource(names = {"FORBIDDEN", "CHANNEL_LIMIT", "GLOBAL_LIMIT", "BAN", "GUILD_OUTAGE"})
    void aDailyPostOutlivesAFaultThatOutlastsItsNonce(Fault fault) {
        world.start();
        switch (fault) {
            case GUILD_OUTAGE -> world.stopGuild(HERE.guild(), PAST_A_NONCE);
            case GLOBAL_LIMIT, BAN -> world.faults.begin(fault, Faults.ALL, PAST_A_NONCE);
            default -> world.faults.begin(fault, HERE.channel(), PAST_A_NONCE);
        }
        new Moderator(world).hasDailyPostIn(HERE, true);

        time.runFor(Duration.ofMinutes(6));

        assertThat(saying(DailyPostInvariants.WORDS)).hasSize(1);
    }

    @Test
    void aPodiumOutlivesALongLimitAndARestart() {
        world.start();
        Message standings = tournament();
        world.faults.begin(Fault.CHANNEL_LIMIT, HERE.channel(), PAST_A_NONCE);
        press(Fixtures.CAROL, standings, Action.END);
        time.runFor(Duration.ofSeconds(30));

        loseTheTokens();
        time.runFor(Duration.ofMinutes(3));

        assertThat(world.discord.messages.values())
                .filteredOn(message -> message.nonce() != 0)
                .hasSize(1);
    }

    @Test
    void standingsWhoseEditWasRefusedArePutRightByAnyClick() {
        world.start();
        Message standings = tournament();
        loseTheTokens();
        world.faults.begin(Fault.FORBIDDEN, HERE.channel(), 20_000);
        press(Fixtures.BOB, standings, Action.JOIN);
        time.runFor(Duration.ofSeconds(30));

        press(Fixtures.ALICE, standings, Action.LEAVE);
        time.runFor(Duration.ofSeconds(10));

        assertThat(standings.text()).contains("<@" + Fixtures.BOB + ">");
    }

    @Test
    void aDeniedMemberLeavesTheStandings() {
        world.start();
        Message standings = tournament();
        press(Fixtures.BOB, standings, Action.JOIN);
        time.runFor(Duration.ofSeconds(10));
        assertThat(standings.text()).contains("<@" + Fixtures.BOB + ">");

        new Moderator(world).deny(Fixtures.BOB);
        time.runFor(Duration.ofSeconds(10));

        assertThat(standings.text()).doesNotContain("<@" + Fixtures.BOB + ">");
    }

    @Test
    void aReminderFollowsItsDeadline() {
        remindingDuel();
        Message reminder = awaitMessage();
        time.runFor(MOMENT);
        Instant before = match().stage().deadline();

        world.silenceGateway(40_000);
        time.runFor(Duration.ofSeconds(55));

        Instant after = match().stage().deadline();
        assertThat(after).isAfter(before.plusSeconds(30));
        assertThat(reminder.text()).contains(ReminderInvariants.timestamp(after.toEpochMilli()));
    }
}
