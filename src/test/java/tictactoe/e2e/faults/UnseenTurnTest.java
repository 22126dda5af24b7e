package tictactoe.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.TOO_LONG;
import static tictactoe.e2e.Scenes.assertOver;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.playInTurn;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.standin.Faults.CALLBACK;
import static tictactoe.standin.Faults.CHANNEL_EDIT;
import static tictactoe.standin.Faults.TOKEN_EDIT;
import static tictactoe.standin.Patience.eventually;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

/** A move is stored, but Discord does not show it to the player whose clock it starts. */
class UnseenTurnTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Channel channel = discord.guild().channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    @Test
    void itIsShownInTheEndWithAFreshClockThatStillRunsOut() {
        var game = withAMoveThatNoRouteTook(500, 0);

        BOT.letTimePass(TOO_LONG);
        eventually(() -> assertThat(game.text())
                .contains("<t:" + BOT.clock().instant().plusSeconds(300).getEpochSecond() + ":R>"));
        assertThat(game.board()).isEqualTo("xx..o....");

        // The failed answer began a cut, in which time does not count.
        eventually(() -> {
            BOT.letTimePass(TOO_LONG);
            assertThat(game.text()).contains("ran out of time");
        });
    }

    @Test
    void itIsShownAfterARestart() {
        var game = withAMoveThatNoRouteTook(500, 0);

        BOT.restart();
        BOT.clock().advance(Duration.ofSeconds(3));

        eventually(() -> assertThat(game.board()).isEqualTo("xx..o...."));
    }

    @Test
    void shownLateByAClickItHasItsFullTimeFromThen() {
        var game = withAMoveThatNoRouteTook(403, 50001);

        BOT.letTimePass(Duration.ofMinutes(4));
        assertThat(game.board()).isEqualTo("x...o....");
        bo.play(game, 9);
        eventually(() -> assertThat(game.text())
                .contains("<t:" + BOT.clock().instant().plusSeconds(300).getEpochSecond() + ":R>"));
        BOT.letTimePass(Duration.ofMinutes(4));

        playInTurn(game, bo, ada, 3);
    }

    @Test
    void aBotsMoveThatCanNeverBeShownEndsTheGameWithNoResult() {
        var chat = discord.groupDm();
        var game =
                posted(ada.command(chat, "tictactoe").with("engine", "minimax").send());
        // A click that has to wait for the first paint would show the bot's move too.
        BOT.awaitReceipts();
        long before = discord.rest().count(TOKEN_EDIT);
        discord.faults().refuse(TOKEN_EDIT, 401, 50027);
        var control = game.button("Abort");
        ada.play(game, 1);
        eventually(() -> assertThat(discord.rest().count(TOKEN_EDIT)).isGreaterThan(before));

        BOT.letTimePass(Duration.ofHours(1));
        ada.click(game, control);

        eventually(() -> assertOver(game));
        assertThat(game.text()).contains("Nothing is recorded");
    }

    private Message withAMoveThatNoRouteTook(int status, int code) {
        var game = duel(ada, bo, channel, 1, 5);
        BOT.awaitReceipts();
        discord.faults().refuse(CALLBACK, status, code);
        discord.faults().refuse(TOKEN_EDIT, status, code);
        discord.faults().refuse(CHANNEL_EDIT, status, code);
        ada.play(game, 2);
        eventually(() ->
                assertThat(discord.rest().count(CHANNEL_EDIT + channel.id())).isOne());
        assertThat(game.board()).isEqualTo("x...o....");
        return game;
    }
}
