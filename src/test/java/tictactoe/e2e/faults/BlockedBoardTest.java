package tictactoe.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.standin.Faults.CALLBACK;
import static tictactoe.standin.Faults.TOKEN_EDIT;
import static tictactoe.standin.Patience.eventually;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Answer;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Hold;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

/** AutoMod refuses the board that a click leads to. */
class BlockedBoardTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    @BeforeEach
    void blockTheEndOfAnAbortedGame() {
        guild.block("aborted");
    }

    @Test
    void theMemberIsToldInPrivate() {
        var game = duel(ada, bo, channel, 1);

        assertThat(assertRefused(channel, () -> bo.press(game, "Abort")).text()).contains("AutoMod");
    }

    @Test
    void soIsOneWhoseClickWasDeferredBehindAnEdit() {
        var game = duel(ada, bo, channel);
        discord.faults().refuse(CALLBACK, 404, 10062);
        var edit = discord.faults().hold(TOKEN_EDIT);
        ada.play(game, 1);

        assertToldAfterAbortingBehind(edit, game);
    }

    @Test
    void soIsOneWhoseClickWasDeferredBehindAnotherClick() {
        var game = duel(ada, bo, channel);
        var answer = discord.faults().hold(CALLBACK);
        var unused = ada.clickAsync(game, game.cell(1));

        assertToldAfterAbortingBehind(answer, game);
    }

    private void assertToldAfterAbortingBehind(Hold paint, Message game) {
        paint.awaitArrival();
        var answer = bo.clickAsync(game, game.button("Abort")).join();
        told(bo.command(channel, "help").send()); // so that the bot has heard that its deferral landed
        paint.release();

        assertThat(answer.kind()).isEqualTo(Answer.Kind.DEFERRED_EDIT);
        eventually(() -> assertThat(answer.followUps())
                .singleElement()
                .matches(note -> note.isPrivate() && note.text().contains("AutoMod")));
    }
}
