package tictactoe.platform.clock;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.common.Availability.Span;
import tictactoe.platform.db.Database;
import tictactoe.platform.runtime.Clocks;
import tictactoe.standin.ManualClock;

class UptimeTest {
    private final ManualClock clock = new ManualClock();
    private final Instant start = clock.instant();
    private Optional<Instant> databaseUpSince = Optional.of(start);
    private Database database;
    private Uptime uptime;

    @BeforeEach
    void open(@TempDir Path folder) {
        database = Database.open("jdbc:sqlite:" + folder.resolve("bot.db"), clock);
        restart();
        hearFor(10);
    }

    @AfterEach
    void close() {
        database.close();
    }

    @Test
    void aSilenceOrASuspendedProcessIsACut() {
        clock.advance(Duration.ofSeconds(5));
        hearFor(10);

        assertThat(uptime.of(0).spans()).containsExactly(span(0, 10, true), span(15, 25, false));
    }

    @Test
    void framesOnASocketThatIsNotReadyCountForNothing() {
        uptime.setConnected(0, false);
        hearFor(10);

        assertThat(uptime.of(0).spans()).containsExactly(span(0, 10, true));
    }

    @Test
    void aDatabaseThatFailsHadBeenFailingForAMoment() {
        databaseUpSince = Optional.empty();
        hearFor(10);
        databaseUpSince = Optional.of(clock.instant());
        hearFor(10);

        assertThat(uptime.of(0).spans()).containsExactly(span(0, 7, true), span(20, 30, false));
    }

    @Test
    void spansOutliveARestart() {
        uptime.save();
        hearFor(2);
        restart();
        hearFor(10);

        assertThat(uptime.of(0).spans()).containsExactly(span(0, 10, true), span(12, 22, true));
    }

    @Test
    void anotherProcessesShardHasNoSpans() {
        assertThat(uptime.of(1L << 22).spans()).isEmpty();
    }

    @Test
    void aClickThatIsTurnedAwayIsACutFromItsArrivalUntilItsMemberCanTryAgain() {
        uptime.answers().await(1);
        hearFor(2);
        uptime.answers().missed(1);
        hearFor(10);

        assertThat(uptime.of(0).spans()).containsExactly(span(0, 10, true), span(15, 22, false));
    }

    @Test
    void timeBehindASlowAnswerCountsOnlyOnceThatHasLanded() {
        uptime.answers().await(1);
        hearFor(2);
        assertThat(uptime.of(0).spans()).containsExactly(span(0, 10, true));

        uptime.answers().reached(1);
        assertThat(uptime.of(0).spans()).containsExactly(span(0, 12, true));
    }

    @Test
    void spansThatAWrongClockLeftInTheFutureAreDropped() {
        clock.advance(Duration.ofHours(2));
        hearFor(5);
        uptime.save();
        clock.advance(Duration.ofHours(-2));

        restart();
        hearFor(10);
        assertThat(uptime.of(0).spans()).containsExactly(span(0, 10, true), span(15, 25, true));

        uptime.save();
        uptime.forgetOld();
        assertThat(new UptimeStore(database).spans(2, 0, 10))
                .isEqualTo(uptime.of(0).spans());
    }

    private void restart() {
        uptime = new Uptime(new UptimeStore(database), () -> databaseUpSince, new Clocks(clock, clock));
        uptime.adopt(0, 2);
        uptime.setConnected(0, true);
    }

    private void hearFor(int seconds) {
        uptime.heard(0, Duration.ofSeconds(3));
        for (int second = 0; second < seconds; second++) {
            clock.advance(Duration.ofSeconds(1));
            uptime.heard(0, Duration.ofSeconds(3));
        }
    }

    private Span span(int from, int to, boolean afterRestart) {
        return new Span(start.plusSeconds(from), start.plusSeconds(to), afterRestart);
    }

    @Test
    void anOutageIsACutForItsGuildAloneAndOutlivesARestart() {
        uptime.setUnavailable(2, true);
        hearFor(10);
        uptime.save();
        restart();
        hearFor(10);
        assertThat(uptime.of(2).spans()).containsExactly(span(0, 10, true));

        uptime.setUnavailable(2, false);
        hearFor(10);

        assertThat(uptime.of(2).spans()).containsExactly(span(0, 10, true), span(30, 40, true));
        assertThat(uptime.of(0).spans()).containsExactly(span(0, 20, true), span(20, 40, true));
    }
}
