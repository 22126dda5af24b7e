package tictactoe.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.playInTurn;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.standin.Faults.CALLBACK;
import static tictactoe.standin.Patience.eventually;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.MonitorPort;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Answer;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Hold;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

/** More clicks than the bot will answer at once. */
class OverloadTest {
    private static final int PERMITS = 256;
    private static final int APOLOGIES = 32;

    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");
    private final List<Hold> holds = new ArrayList<>();
    private final List<CompletableFuture<Answer>> crowd = new ArrayList<>();
    private MonitorPort monitor;
    private Message game;

    @BeforeEach
    void startAGame() throws IOException {
        monitor = MonitorPort.free();
        BOT.restartWith(monitor.settings());
        game = duel(ada, bo, channel, 1, 5);
        eventually(() -> assertThat(monitor.sum("answer_seconds_count")).isEqualTo(4));
    }

    @Test
    void aMoveThatFindsNoRoomIsToldSoAndNotMade() {
        keepAnswersInFlight(PERMITS);

        var apology = assertRefused(channel, () -> ada.play(game, 2));

        assertThat(apology.text()).contains("too busy");
        assertPlayIsNormalAfterwards();
    }

    @Test
    void withNoRoomEvenForAnApologyItIsDroppedAndNotMade() {
        keepAnswersInFlight(PERMITS + APOLOGIES);

        ada.clickAsync(game, game.cell(2)).cancel(false);

        eventually(() -> assertThat(monitor.sum("dropped_total")).isOne());
        assertPlayIsNormalAfterwards();
    }

    private void keepAnswersInFlight(int count) {
        for (int i = 0; i < count; i++) {
            holds.add(discord.faults().hold(CALLBACK));
            crowd.add(discord.member("onlooker").clickAsync(game, game.cell(9)));
        }
        holds.forEach(Hold::awaitArrival);
    }

    private void assertPlayIsNormalAfterwards() {
        holds.forEach(Hold::release);
        crowd.forEach(answer -> told(answer.join()));
        eventually(() -> assertThat(monitor.sum("answer_seconds_count")).isGreaterThan(crowd.size()));

        playInTurn(game, ada, bo, 3, 2);

        assertThat(game.board()).isEqualTo("xox.o....");
    }
}
