package tictactoe.e2e.community;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.duelOn;
import static tictactoe.e2e.Scenes.moderate;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.e2e.Scenes.replay;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.standin.Patience.eventually;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.e2e.RunningBot;
import tictactoe.rules.History;
import tictactoe.rules.Variant;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Member;
import tictactoe.standin.Message;
import tictactoe.text.Languages;
import tictactoe.text.RightToLeft;
import tictactoe.text.Words;

/** A grid among Arabic sentences looks as it is written. */
class RightToLeftTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private static final Words ARABIC = Languages.bundled().find("ar").orElseThrow();

    private final Discord discord = BOT.discord();
    private final Channel channel = discord.guild().channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    @ParameterizedTest
    @EnumSource(Variant.class)
    void aBoard(Variant board) {
        var game = duelOn(board, ada, bo, channel);
        assertThat(RightToLeft.unmarked(game.text())).isEqualTo(game.text());

        moderate(ada, channel, "language", Map.of("code", "ar"));
        replay(History.empty(board).play(0).play(1), game, ada, bo);

        assertInOrder(game);
    }

    @ParameterizedTest
    @EnumSource(Variant.class)
    void aReplay(Variant board) {
        var viewer = posted(ada.speaking("ar")
                .command(channel, "watch")
                .with("x", "random")
                .with("o", "random")
                .with("board", board.id())
                .send());

        ada.speaking("ar").press(viewer, ARABIC.say("button.last"));

        assertInOrder(viewer);
    }

    @Test
    void aPuzzle() {
        var puzzle = told(ada.speaking("ar").command(channel, "puzzle").send());

        eventually(() -> assertInOrder(puzzle));
    }

    private static void assertInOrder(Message message) {
        String text = message.text().replaceAll("(?m)^# ", "");
        List<String> rows = RightToLeft.unmarked(text)
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("-# ") && !line.matches(".*\\p{L}{2}.*"))
                .toList();

        assertThat(message.text()).containsPattern("\\p{IsArabic}");
        assertThat(rows).hasSizeGreaterThanOrEqualTo(3);
        assertThat(RightToLeft.shown(text)).containsSubsequence(rows);
    }
}
