package tictactoe.platform.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.standin.ManualClock;

class ClocksTest {
    private final ManualClock discord = new ManualClock();
    private final ManualClock host = new ManualClock();
    private final ManualClock machine = new ManualClock();

    @ParameterizedTest
    @ValueSource(longs = {-400_000_000, -3600, -5, 5, 7200, 400_000_000})
    void aHostThatBootsWrongTakesDiscordsDate(long secondsAhead) {
        var clocks = bootAhead(secondsAhead);
        assertThat(clocks.isSure()).isFalse();

        hearDate(clocks);
        pass(10);

        assertThat(clocks.stored().instant()).isEqualTo(discord.instant());
        assertThat(clocks.isSure()).isTrue();
        assertThat(clocks.wantsDate()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(longs = {-3600, 7200})
    void anInteractionThatComesBeforeAnyDateIsHandledAtItsOwnTime(long secondsAhead) {
        var clocks = bootAhead(secondsAhead);

        clocks.sawInteraction(discord.instant());

        assertThat(clocks.now()).isEqualTo(discord.instant());
        assertThat(clocks.isSure()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(longs = {-3600, 7200})
    void aStepOfTheHostsClockChangesNothingButAsksForTheDate(long seconds) {
        var clocks = bootAhead(0);
        hearDate(clocks);

        host.advance(Duration.ofSeconds(seconds));

        assertThat(clocks.wantsDate()).isTrue();
        hearDate(clocks);
        assertThat(clocks.read()).isEqualTo(new Clocks.Reading(discord.instant(), machine.instant(), 0));
        assertThat(clocks.wantsDate()).isFalse();
    }

    @Test
    void aMachineThatHasSleptCatchesUpInOneStep() {
        var clocks = bootAhead(0);
        hearDate(clocks);

        List.of(host, discord).forEach(clock -> clock.advance(Duration.ofHours(8)));
        clocks.sawInteraction(discord.instant());

        assertThat(clocks.read()).isEqualTo(new Clocks.Reading(discord.instant(), machine.instant(), 1));
    }

    @Test
    void neitherAReplayNorASlowAnswerSetsTheClockBack() {
        var clocks = bootAhead(0);
        hearDate(clocks);

        clocks.sawInteraction(discord.instant().minusSeconds(60));
        clocks.sawDate(Optional.of(discord.instant().minusSeconds(20)), Duration.ofSeconds(20));

        assertThat(clocks.now()).isEqualTo(discord.instant());
    }

    @Test
    void withNoDateInAnAnswerTheHostIsBelieved() {
        var clocks = bootAhead(60);

        clocks.sawDate(Optional.empty(), Duration.ZERO);

        assertThat(clocks.isSure()).isTrue();
        assertThat(clocks.now()).isEqualTo(host.instant());
    }

    private Clocks bootAhead(long seconds) {
        host.advance(Duration.between(host.instant(), discord.instant().plusSeconds(seconds)));
        return Clocks.checked(host, machine);
    }

    private void hearDate(Clocks clocks) {
        clocks.sawDate(Optional.of(discord.instant()), Duration.ofMillis(50));
    }

    private void pass(int seconds) {
        List.of(discord, host, machine).forEach(clock -> clock.advance(Duration.ofSeconds(seconds)));
    }
}
