package tictactoe.e2e.community;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.TOO_LONG;
import static tictactoe.e2e.Scenes.assertOver;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.duelOn;
import static tictactoe.e2e.Scenes.moderate;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.e2e.Scenes.replay;
import static tictactoe.rules.Positions.randomGame;
import static tictactoe.standin.Patience.eventually;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.e2e.RunningBot;
import tictactoe.rules.Variant;
import tictactoe.standin.Answer;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

/** A guild's own marks. */
class MarksTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private static final String CAT = "<:cat:1234567890123456789>";

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");
    private final Member mod = discord.member("mod");

    @ParameterizedTest
    @CsvSource({"🐱, 🐶", "👩‍🚀, 👍🏽", "🇹🇭, 🇧🇷", CAT + ", <a:dog:1234567890123456780>"})
    void theyShowInTheGridAndOnTheButtons(String x, String o) {
        choose(x, o);
        var game = botGame(ada, channel, "unbeatable");

        ada.play(game, 1);

        assertThat(List.of(game.cell(1).emoji(), game.cell(5).emoji())).containsExactly(x, o);
        assertThat(game.text()).contains(x + "⬜⬜", "⬜" + o + "⬜").doesNotContain("❌", "⭕");
    }

    @ParameterizedTest
    @CsvSource({"X, 🐶, `x` must be", "🐱, 🐶🐶, `o` must be", "🐱, 🐱, must differ"})
    void badOnesAreRefusedWithTheReasonAndNotSaved(String x, String o, String reason) {
        assertThat(choose(x, o).text()).contains(reason);

        assertThat(botGame(ada, channel).text()).contains("❌", "⭕");
    }

    @Test
    void theLongestCustomEmojiFitAWholeGameOfUltimate() {
        choose("<a:" + "x".repeat(32) + ":1234567890123456789>", "<a:" + "o".repeat(32) + ":1234567890123456780>");
        var longGame = IntStream.range(0, 1000)
                .mapToObj(seed -> randomGame(Variant.ULTIMATE, new Random(seed)))
                .filter(moves ->
                        moves.length() >= 72 && !moves.before(moves.length()).endsTheGame())
                .findFirst()
                .orElseThrow();
        var game = duelOn(Variant.ULTIMATE, ada, bo, channel);

        replay(longGame, game, ada, bo);

        assertThat(game.controls()).containsExactly("Rematch", "Review", "New game");
        assertThat(game.text()).contains(":1234567890123456789>").hasSizeLessThanOrEqualTo(4000);
    }

    @Test
    void aNewBoardThatDiscordRejectsIsPostedWithTheDefaults() {
        choose(CAT, "🐶");
        guild.rejectEmoji(CAT);

        var game = posted(
                ada.command(channel, "tictactoe").with("first", "opponent").send());

        assertThat(game.board()).matches("\\.*x\\.*");
        assertThat(channel.messages()).containsExactly(game);
    }

    @Test
    void aMoveThatDiscordRejectsIsAnsweredWithTheDefaults() {
        choose(CAT, "🐶");
        var game = botGame(ada, channel, "unbeatable");
        guild.rejectEmoji(CAT);

        assertThat(ada.play(game, 1).kind()).isEqualTo(Answer.Kind.EDIT);

        assertThat(game.board()).isEqualTo("x...o....");
    }

    @Test
    void aTimeoutThatDiscordRejectsIsShownWithTheDefaults() {
        choose(CAT, "🐶");
        var game = botGame(ada, channel, "unbeatable");
        ada.play(game, 1);
        guild.rejectEmoji(CAT);

        BOT.letTimePass(TOO_LONG);

        eventually(() -> assertOver(game));
        assertThat(game.board()).isEqualTo("x...o....");
    }

    @Test
    void newMarksAreUsedAtOnceAfterARejection() {
        choose(CAT, "🐶");
        guild.rejectEmoji(CAT);
        var game = botGame(ada, channel, "unbeatable");
        ada.play(game, 1);

        choose("🐱", "🐶");
        ada.play(game, 2);

        assertThat(game.cell(1).emoji()).isEqualTo("🐱");
    }

    private Message choose(String x, String o) {
        return moderate(mod, channel, "marks", Map.of("x", x, "o", o));
    }

    @Test
    void theAsteriskIsNotReadAsMarkdown() {
        moderate(ada, channel, "marks", Map.of("x", "*️⃣", "o", "⭕"));
        var game = botGame(ada, channel);

        ada.play(game, 1);

        assertThat(game.text()).contains("\\*️⃣").doesNotContainPattern("(?<!\\\\)\\*️⃣");
        assertThat(game.cell(1).emoji()).isEqualTo("*️⃣");
    }

    @Test
    void lettersAreKeptApartInTheGridAndBareOnTheButtons() {
        assertThat(choose("🇽", "🇴").text()).contains("🇽 🇴");
        var game = botGame(ada, channel, "unbeatable");

        ada.play(game, 1);
        ada.play(game, 2);

        assertThat(List.of(game.cell(1).emoji(), game.cell(3).emoji())).containsExactly("🇽", "🇴");
        assertThat(game.text()).contains("🇽\u200B🇽\u200B🇴").doesNotContainPattern("[🇦-🇿]{2}");
    }
}
