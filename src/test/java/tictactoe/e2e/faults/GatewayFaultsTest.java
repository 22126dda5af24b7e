package tictactoe.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.TOO_LONG;
import static tictactoe.e2e.Scenes.assertOver;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.playInTurn;
import static tictactoe.standin.Faults.CALLBACK;
import static tictactoe.standin.Patience.eventually;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.e2e.RunningBot;
import tictactoe.platform.discord.ButtonId;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;

/** Events that come twice, late or never, and buttons that the bot did not make. */
class GatewayFaultsTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    @Test
    void anInteractionThatComesTwiceIsAnsweredOnce() {
        long before = discord.rest().count(CALLBACK);

        var game = botGame(ada, channel);
        discord.gateway().repeatLastEvent();
        ada.play(game, 1);
        discord.gateway().repeatLastEvent();
        botGame(bo, channel);

        assertThat(discord.rest().count(CALLBACK)).isEqualTo(before + 3);
        assertThat(channel.messages()).hasSize(2);
    }

    @Test
    void aClickMadeDuringADropIsPlayedOnResuming() {
        var game = duel(ada, bo, channel, 1, 5);
        var logins = discord.gateway().identifies();
        var reconnection = discord.gateway().dropAndHold();
        reconnection.awaitArrival();

        var answer = ada.clickAsync(game, game.cell(2));
        reconnection.release();
        answer.join();

        assertThat(game.board()).isEqualTo("xx..o....");
        assertThat(discord.gateway().identifies()).isEqualTo(logins);
    }

    @Test
    void aSessionThatCannotBeResumedIsReplacedAndNobodyLosesMeanwhile() {
        var resumed = duel(ada, bo, channel, 1, 5);
        var abandoned = duel(ada, bo, guild.channel(), 1, 5);
        int logins = discord.gateway().identifies().size();
        BOT.awaitReceipts();
        var allowanceCheck = discord.faults().hold("GET /gateway/bot");

        discord.gateway().dropForGood();
        allowanceCheck.awaitArrival();
        BOT.letTimePass(Duration.ofHours(1));
        allowanceCheck.release();
        eventually(() -> assertThat(discord.gateway().identifies()).hasSize(logins + 1));
        playInTurn(resumed, ada, bo, 2, 3);

        assertThat(abandoned.openCells()).hasSize(7);
        eventually(() -> {
            BOT.letTimePass(TOO_LONG);
            assertOver(abandoned);
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1:cell:%d:2:9",
                "1:cell:%d:2:999999999",
                "1:cell:%d:2:-1",
                "2:cell:%d:2:1",
                "1:fly:%d:2:1",
                "1:cell:9999999999999999999:2:1",
                "1:cell:0:0:0",
                "1:review-step:%d:99:99",
                "1:watch-step:%d:0:0",
                "1:leaderboard:7:0:0",
                "1:confirm:%d:0:0",
                "::::",
                "❌"
            })
    void aButtonThatTheBotNeverMadeChangesNothing(String id) {
        var game = duel(ada, bo, channel, 1, 5);
        long match = ButtonId.parse(game.cell(2).id()).orElseThrow().subject();

        assertRefused(channel, () -> ada.click(game, game.cell(2).withId(id.formatted(match))));

        playInTurn(game, ada, bo, 2, 3);
    }
}
