package tictactoe.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.TOO_LONG;
import static tictactoe.e2e.Scenes.assertOver;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.playInTurn;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.e2e.Scenes.told;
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
    void atItsDeadlineItIsShownWithAFreshClockThatStillRunsOut() {
        var game = withAMoveThatNoRouteTook();

        BOT.clock().advance(TOO_LONG);

        eventually(() -> assertThat(game.board()).isEqualTo("xx..o...."));
        awaitPaints();
        assertThat(game.openCells()).hasSize(6);
        BOT.clock().advance(TOO_LONG);
        eventually(() -> assertThat(game.text()).contains("ran out of time"));
    }

    @Test
    void shownLateByAClickItHasItsFullTimeFromThen() {
        var game = withAMoveThatNoRouteTook();

        BOT.clock().advance(Duration.ofMinutes(4));
        bo.play(game, 9);
        BOT.clock().advance(Duration.ofMinutes(4));

        playInTurn(game, bo, ada, 3);
    }

    @Test
    void aBotsMoveThatCanNeverBeShownEndsTheGameWithNoResult() {
        var chat = discord.groupDm();
        var game =
                posted(ada.command(chat, "tictactoe").with("engine", "minimax").send());
        long before = discord.rest().count(TOKEN_EDIT);
        discord.faults().refuse(TOKEN_EDIT, 401, 50027);
        var control = game.button("Abort");
        ada.play(game, 1);
        eventually(() -> assertThat(discord.rest().count(TOKEN_EDIT)).isGreaterThan(before));
        awaitPaints();

        BOT.clock().advance(Duration.ofHours(1));
        ada.click(game, control);

        assertOver(game);
        assertThat(game.text()).contains("Nothing is recorded");
    }

    private Message withAMoveThatNoRouteTook() {
        var game = duel(ada, bo, channel, 1, 5);
        discord.faults().refuse(CALLBACK, 500, 0);
        discord.faults().refuse(TOKEN_EDIT, 500, 0);
        discord.faults().refuse(CHANNEL_EDIT, 500, 0);
        ada.play(game, 2);
        eventually(() ->
                assertThat(discord.rest().count(CHANNEL_EDIT + channel.id())).isOne());
        awaitPaints();
        assertThat(game.board()).isEqualTo("x...o....");
        return game;
    }

    /** Any answer is followed by a wait for the paints in flight. */
    private void awaitPaints() {
        told(bo.command(channel, "help").send());
    }
}
