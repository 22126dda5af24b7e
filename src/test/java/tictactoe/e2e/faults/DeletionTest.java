package tictactoe.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.playInTurn;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.e2e.Scenes.stats;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.standin.Patience.eventually;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.MonitorPort;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;
import tictactoe.standin.Patience;

/** A board, its channel or its guild goes away in the middle of a game. */
class DeletionTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");
    private MonitorPort monitor;

    @BeforeEach
    void countFromNothing() throws IOException {
        monitor = MonitorPort.free();
        BOT.restartWith(monitor.settings());
    }

    @Test
    void aMoveOnABoardThatWasJustDeletedIsKept() {
        var game = duel(ada, bo, channel, 1, 5);
        game.delete();

        assertThat(ada.clickAsync(game, game.cell(2))).failsWithin(Patience.LIMIT);
        var offer = told(bo.command(channel, "tictactoe").with("opponent", ada).send());
        var again = posted(bo.press(offer, "Show board"));

        assertThat(again.board()).isEqualTo("xx..o....");
        playInTurn(again, bo, ada, 3);
    }

    @Test
    void aDeletedChannelEndsItsGamesWithNoResult() {
        assertOnlyItsGameEnds(channel::delete);
    }

    @Test
    void aDeletedGuildEndsItsGamesWithNoResult() {
        assertOnlyItsGameEnds(guild::removeBot);
    }

    @Test
    void aChannelThatWentUnnoticedEndsItsGamesAtTheNextEdit() {
        var cy = discord.member("cy");
        botGame(cy, channel);
        var offer = told(cy.command(channel, "tictactoe").send());
        duel(ada, bo, channel, 1, 5);

        channel.deleteUnannounced();
        cy.clickAsync(offer, offer.button("Abort")).cancel(false);

        eventually(() -> assertThat(monitor.sum("games_ended_total")).isEqualTo(2));
    }

    private void assertOnlyItsGameEnds(Runnable deletion) {
        duel(ada, bo, channel, 1, 5);
        var elsewhere = discord.guild().channel();
        var other = duel(ada, bo, elsewhere, 1, 5);
        var record = stats(ada, elsewhere);

        deletion.run();

        eventually(() -> assertThat(monitor.sum("games_ended_total")).isOne());
        playInTurn(other, ada, bo, 2, 3);
        guild.addBot();
        assertThat(stats(ada, guild.channel())).isEqualTo(record);
    }
}
