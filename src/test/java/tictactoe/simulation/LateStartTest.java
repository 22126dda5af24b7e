package tictactoe.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.game.Fixtures;

/** A start that falls in an outage, which outlasts both a nonce and the tournament's own length. */
class LateStartTest extends ScriptedCase {
    private static final Duration OUTAGE = Duration.ofMinutes(4);

    @BeforeEach
    void signUpUntilJustBeforeTheStart() {
        open(Fixtures.START);
        world.start();
        new Entrants(world).signUpFor(Duration.ofSeconds(20));
        time.runFor(Duration.ofSeconds(17));
    }

    @ParameterizedTest
    @EnumSource(
            names = {"CRASH", "SILENT_GATEWAY", "RECONNECT", "DATABASE_DOWN", "GUILD_OUTAGE", "SERVER_ERRORS", "BAN"})
    void itStartsAfterwardsAndCallsEverybodyOnce(Fault fault) {
        long millis = OUTAGE.toMillis();
        switch (fault) {
            case CRASH -> world.crashFor(millis);
            case SILENT_GATEWAY -> world.silenceGateway(millis);
            case RECONNECT -> world.reconnect(millis);
            case DATABASE_DOWN -> world.stopDatabase(millis);
            case GUILD_OUTAGE -> world.stopGuild(HERE.guild(), millis);

            default -> world.faults.begin(fault, Faults.ALL, millis);
        }
        time.runFor(OUTAGE);
        assertThat(pinged()).isEmpty();

        time.runFor(Duration.ofSeconds(50));

        assertThat(pinged()).containsExactlyInAnyOrderElementsOf(Entrants.MEMBERS);
        assertThat(matches()).isEmpty();
    }

    /** Clicks get through, so these are no outage. */
    @ParameterizedTest
    @EnumSource(names = {"CHANNEL_LIMIT", "GLOBAL_LIMIT", "FORBIDDEN"})
    void whatHoldsUpOnlyPostsDelaysTheCallAndNotTheStart(Fault fault) {
        world.faults.begin(fault, fault == Fault.GLOBAL_LIMIT ? Faults.ALL : HERE.channel(), 25_000);
        time.runFor(Duration.ofSeconds(20));
        assertThat(stored.tournaments()).hasSize(1);
        assertThat(pinged()).isEmpty();

        time.runFor(Duration.ofSeconds(40));

        assertThat(pinged()).containsExactlyInAnyOrderElementsOf(Entrants.MEMBERS);
    }

    @Test
    void aCrashAsTheCallIsMadeRepeatsNoPing() {
        awaitMessage();
        assertThat(awaitMessage().body().pinged()).isNotEmpty();
        world.crashFor(5000);
        time.runFor(Duration.ofSeconds(30));

        assertThat(pinged()).containsExactlyInAnyOrderElementsOf(Entrants.MEMBERS);
    }

    @ParameterizedTest
    @CsvSource({"59, 5, 0", "61, 0, 2"})
    void afterOverAnHourDownItSaysThatItWasMissed(int minutes, int pings, int sayingSo) {
        world.crashFor(Duration.ofMinutes(minutes).toMillis());
        time.runFor(Duration.ofMinutes(minutes).plusSeconds(30));

        assertThat(pinged()).hasSize(pings);
        assertThat(saying("was missed")).hasSize(sayingSo);
    }

    private List<Long> pinged() {
        return world.discord.messages.values().stream()
                .flatMap(message -> message.versions.get(0).body().pinged().stream())
                .toList();
    }
}
