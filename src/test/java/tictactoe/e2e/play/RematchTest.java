package tictactoe.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.lineWith;
import static tictactoe.e2e.Scenes.playInTurn;
import static tictactoe.e2e.Scenes.playToTheEnd;
import static tictactoe.e2e.Scenes.resign;
import static tictactoe.standin.Patience.eventually;

import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

class RematchTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Channel channel = discord.guild().channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");
    private final Member cy = discord.member("cy");

    private static final int[] X_WINS = {1, 4, 2, 5, 3};

    @Test
    void againstTheBotOnePressSwapsSidesAndKeepsTheLevel() {
        var first = botGame(ada, channel, "hard");
        playToTheEnd(ada, first);
        var finalBoard = first.board();

        var second = channel.postedAfter(() -> ada.press(first, "Rematch"));

        assertThat(second.board()).matches("\\.*x\\.*");
        assertThat(second.text()).containsIgnoringCase("hard");
        assertThat(first.board()).isEqualTo(finalBoard);
    }

    @Test
    void betweenMembersBothMustPress() {
        var first = duel(ada, bo, channel, X_WINS);

        ada.press(first, "Rematch");
        ada.press(first, "Rematch");
        assertThat(channel.messages()).containsExactly(first);
        var second = channel.postedAfter(() -> bo.press(first, "Rematch"));

        assertThat(ada.play(second, 5).isPrivate()).isTrue();
        bo.play(second, 5);
        assertThat(second.board()).isEqualTo("....x....");
        assertThat(second.pinged()).isEmpty();
        eventually(() -> assertThat(first.controls()).doesNotContain("Rematch"));
        assertThat(first.board()).isEqualTo("xxxoo....");
    }

    @Test
    void aBystanderCannotAskForOne() {
        var game = duel(ada, bo, channel, X_WINS);

        assertRefused(channel, () -> cy.press(game, "Rematch"));
    }

    @Test
    void aGameHasOneRematchAtMost() {
        var first = botGame(ada, channel);
        playToTheEnd(ada, first);
        var rematch = first.button("Rematch");
        var second = channel.postedAfter(() -> ada.click(first, rematch));
        ada.press(second, "Abort");

        ada.click(first, rematch);
        BOT.stop(); // so that a message still on its way would be seen

        assertThat(channel.messages()).containsExactly(first, second);
    }

    @Test
    void aMemberWhoHasMovedOnToAnotherGameCannotStartOne() {
        var finished = botGame(ada, channel);
        playToTheEnd(ada, finished);
        botGame(ada, channel);

        assertRefused(channel, () -> ada.press(finished, "Rematch"));
    }

    @Test
    void theScoreFollowsThePlayersThroughTheSeries() {
        var first = duel(ada, bo, channel, X_WINS);
        assertThat(first.text()).doesNotContain("Series");

        var second = rematch(first);
        playInTurn(second, bo, ada, 1, 4, 2, 5, 9, 6);
        assertThat(score(second)).isEqualTo(Map.of(ada, 2, bo, 0));

        var third = rematch(second);
        playInTurn(third, ada, bo, 1, 5);
        resign(ada, third);
        assertThat(score(third)).isEqualTo(Map.of(ada, 2, bo, 1));
    }

    @Test
    void anOfferAndTheScoreOutliveARestart() {
        var first = duel(ada, bo, channel, X_WINS);
        ada.press(first, "Rematch");

        BOT.restart();
        var second = channel.postedAfter(() -> bo.press(first, "Rematch"));
        playInTurn(second, bo, ada, X_WINS);

        assertThat(score(second)).isEqualTo(Map.of(ada, 1, bo, 1));
    }

    private Message rematch(Message finished) {
        ada.press(finished, "Rematch");
        return channel.postedAfter(() -> bo.press(finished, "Rematch"));
    }

    /** Reads a line that has both players and both their numbers in the same order. */
    private Map<Member, Integer> score(Message game) {
        var line = lineWith("series", game);
        var numbers = Pattern.compile("\\d+")
                .matcher(line.replaceAll("<@\\d+>", ""))
                .results()
                .map(number -> Integer.valueOf(number.group()))
                .toList();
        boolean adaFirst = line.indexOf(ada.mention()) < line.indexOf(bo.mention());
        return Map.of(adaFirst ? ada : bo, numbers.get(0), adaFirst ? bo : ada, numbers.get(1));
    }
}
