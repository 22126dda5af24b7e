package tictactoe.feature.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.common.Result;

class StartTimeTest {
    private static final Instant NOW = Instant.ofEpochSecond(1_800_000_000);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            90m                         | PT1H30M
            2H                          | PT2H
            3d 4h                       | P3DT4H
            3D4H5M                      | P3DT4H5M
            ^  3 d\u00a0\t4 h ^          | P3DT4H
            In 2 Days, 1 hour and 5 min | P2DT1H5M
            1h30                        | PT1H30M
            1.5h                        | PT1H30M
            1,5 h                       | PT1H30M
            "2h"                        | PT2H
            “2h”                        | PT2H
            ٩٠m                         | PT1H30M
            \u200f৩d ๔h                 | P3DT4H
            ２ｈ                        | PT2H
            7d                          | P7D
            1w                          | P7D
            <t:1800000600>              | PT10M
            `<t:1800604800:R>`          | P7D
            \\<T:1800000001:F>          | PT1S
            """)
    void itIsReadAsPeopleTypeIt(String typed, Duration wait) {
        assertThat(StartTime.read(typed, NOW)).isEqualTo(Result.of(NOW.plus(wait)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"t", "T", "d", "D", "f", "F", "s", "S", "R"})
    void aTimestampMeansTheSameInEveryStyle(String style) {
        assertThat(StartTime.read("<t:1800000060:" + style + ">", NOW)).isEqualTo(Result.of(NOW.plusSeconds(60)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                " ",
                "90",
                "h",
                "soon",
                "8pm",
                "20:00",
                "2h 2h",
                "2h-30m",
                "1,000m",
                "1mo",
                "2h later",
                "3d 4",
                "<t:>",
                "<t:1800000060:R> 2h"
            })
    void whatCouldMeanSomethingElseIsUnreadable(String typed) {
        assertThat(StartTime.read(typed, NOW)).isEqualTo(Result.refused(TournamentRefusal.UNREADABLE_START));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0m",
                "-5m",
                "7d 1s",
                "169h",
                "2w",
                "99999999999999999999999d",
                "<t:1800000000>",
                "<t:-1:R>",
                "<t:1800604801>",
                "<t:1800000060000>"
            })
    void thePastAndOverAWeekAreOutOfRange(String typed) {
        assertThat(StartTime.read(typed, NOW)).isEqualTo(Result.refused(TournamentRefusal.START_OUT_OF_RANGE));
    }

    @Test
    void aTextPastTheLimitIsNotRead() {
        assertThat(StartTime.read("0".repeat(StartTime.LONGEST_TEXT) + "1h", NOW))
                .isEqualTo(Result.refused(TournamentRefusal.UNREADABLE_START));
    }
}
