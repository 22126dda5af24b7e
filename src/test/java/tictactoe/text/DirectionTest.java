package tictactoe.text;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.text.RightToLeft.shown;

import java.text.Bidi;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DirectionTest {
    private static final Languages BUNDLED = Languages.bundled();
    private static final Words ARABIC = BUNDLED.find("ar").orElseThrow();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            reason.block   | line  | 1-2-3
            end.line       | cells | 1, 5, 9
            end.line       | cells | a1, b2, c3, d4
            review.slips   | moves | 2, 5, 7
            review.course  | chart | `▁▂▅█`
            puzzle.solution| moves | ❌ 5, ⭕ 3, ❌ 7
            puzzle.order   | marks | ❌ 1, 2 · ⭕ 4, 9
            puzzle.title   | date  | 2026-03-14
            board.ratings  | x     | 🤖 1512? (+12)
            """)
    void aValueKeepsItsOrderInASentence(String key, String placeholder, String value) {
        assertThat(shown(ARABIC.say(key, Map.of(placeholder, value))).get(0)).contains(value);
    }

    @Test
    void aScoreKeepsItsOrder() {
        String series = ARABIC.say("board.series", Map.of("x", "❌", "xWins", 12, "oWins", 3, "o", "⭕", "draws", 4));
        String drop = ARABIC.say("review.drop", Map.of("move", 7, "player", "❌", "from", 80, "to", 35));

        assertThat(shown(series).get(0)).contains("❌ 12 – 3 ⭕");
        assertThat(shown(drop).get(0)).contains("80% → 35%");
    }

    @Test
    void aCommandKeepsItsSlashOnTheLeft() {
        List<String> commands = new ArrayList<>();
        for (String text : ARABIC.texts().values()) {
            for (MatchResult command :
                    Pattern.compile("`/[^`]*`").matcher(text).results().toList()) {
                commands.add(command.group());
                assertThat(String.join("\n", shown(text))).contains(command.group());
            }
        }
        assertThat(commands).contains("`/tictactoe`", "`/settings limits move-timeout:0`");
    }

    @Test
    void aRowIsMirroredUnlessItIsMarked() {
        assertThat(shown(Direction.LEFT_TO_RIGHT.grid("❌🟨⭕"))).containsExactly("⭕🟨❌");
        assertThat(shown(Direction.RIGHT_TO_LEFT.grid("❌🟨⭕"))).containsExactly("❌🟨⭕");
    }

    @Test
    void noOtherBundledLanguageIsMarked() {
        assertThat(BUNDLED.codes())
                .filteredOn(code -> BUNDLED.find(code).orElseThrow().direction() == Direction.RIGHT_TO_LEFT)
                .containsExactly("ar");
        assertThat(BUNDLED.english()
                        .say("board.series", Map.of("x", "X", "xWins", 2, "oWins", 1, "o", "O", "draws", 0)))
                .isEqualTo("Series: X 2 – 1 O · draws: 0");
    }

    @Test
    void aLineThatBeginsWithANameRunsTheLanguagesWay() {
        assertThat(new Bidi(Direction.RIGHT_TO_LEFT.line("1. Ada"), Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT)
                        .baseIsLeftToRight())
                .isFalse();
        assertThat(Direction.LEFT_TO_RIGHT.line("1. Ada")).isEqualTo("1. Ada");
    }
}
