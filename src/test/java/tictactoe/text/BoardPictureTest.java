package tictactoe.text;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.rules.Positions.randomGame;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.rules.History;
import tictactoe.rules.Variant;

class BoardPictureTest {
    @ParameterizedTest
    @EnumSource(Variant.class)
    void lettersNeverJoinIntoAFlag(Variant variant) {
        var picture = BoardPicture.of(randomGame(variant, new Random(1)), Symbols.of(new Marks("🇩", "🇪")));

        assertThat(picture.plain() + "\n"
                        + picture.inMessage(Languages.bundled().find("ar").orElseThrow()))
                .contains("🇩", "🇪")
                .doesNotContainPattern("[🇦-🇿]{2}");
    }

    @Test
    void aFlagStaysWholeBesideALetter() {
        History game = History.empty(Variant.DEFAULT).play(0).play(1).play(2);

        assertThat(BoardPicture.of(game, Symbols.of(new Marks("🇽", "🇰🇷"))).plain())
                .startsWith("🇽\u200B🇰🇷🇽\u200B\n");
    }
}
