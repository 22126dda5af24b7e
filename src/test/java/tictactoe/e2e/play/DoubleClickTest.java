package tictactoe.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.beat;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.playInTurn;
import static tictactoe.e2e.Scenes.playOut;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.e2e.Scenes.puzzle;
import static tictactoe.e2e.Scenes.told;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.feature.puzzle.PuzzleCalendar;
import tictactoe.standin.Answer;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

/** A double click makes one public message. */
class DoubleClickTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    @Test
    void sharingALeaderboard() {
        beat(ada, bo, channel);

        assertOneMessage(told(ada.command(channel, "leaderboard").send()), "Share");
    }

    @Test
    void sharingAPuzzle() {
        var puzzle = puzzle(ada, channel);
        playOut(ada, puzzle, PuzzleCalendar.dayOf(BOT.clock().instant()));

        assertOneMessage(puzzle, "Share");
    }

    @Test
    void bringingABoardBack() {
        duel(ada, bo, channel, 1, 5);

        var board = assertOneMessage(
                told(ada.command(channel, "tictactoe").with("opponent", bo).send()), "Show board");

        playInTurn(board, ada, bo, 2);
    }

    @Test
    void aClickThatComesLaterMakesAnother() {
        duel(ada, bo, channel, 1, 5);
        var offer = told(ada.command(channel, "tictactoe").with("opponent", bo).send());
        posted(ada.press(offer, "Show board"));

        BOT.letTimePass(Duration.ofSeconds(5));

        posted(ada.press(offer, "Show board"));
    }

    private Message assertOneMessage(Message clicked, String label) {
        int before = channel.messages().size();
        var first = ada.clickAsync(clicked, clicked.button(label));
        var second = ada.clickAsync(clicked, clicked.button(label));

        var made = posted(first.join());
        assertThat(second.join().kind()).isEqualTo(Answer.Kind.DEFERRED_EDIT);
        assertThat(channel.messages()).hasSize(before + 1);
        return made;
    }
}
