package tictactoe.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.standin.Faults.TOKEN_EDIT;
import static tictactoe.standin.Patience.eventually;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Answer;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

/** Discord fails the edit that was to follow a deferral. */
class DeferredAnswerTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");

    @Test
    void thinkingIsReplacedAfterAServerErrorAndARateLimit() {
        discord.faults().refuse(TOKEN_EDIT, 502, 0);
        discord.faults().refuse(TOKEN_EDIT, 429, 0);

        var viewer = watchASlowGame();

        eventually(() -> assertThat(viewer.grid()).isEqualTo("x........"));
    }

    @Test
    void thinkingIsReplacedByTheReasonWhenItsContentIsRefused() {
        guild.block("minimax");

        var viewer = watchASlowGame();

        eventually(() -> assertThat(viewer.text()).contains("AutoMod"));
    }

    private Message watchASlowGame() {
        var answer = ada.command(channel, "watch")
                .with("x", "minimax")
                .with("o", "minimax")
                .send();
        assertThat(answer.kind()).isEqualTo(Answer.Kind.DEFERRED_REPLY);
        return answer.message();
    }
}
