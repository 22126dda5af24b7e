package tictactoe.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.assertOver;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.openChallenge;
import static tictactoe.e2e.Scenes.resign;
import static tictactoe.standin.Patience.eventually;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Answer;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Faults;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

/** Clicks on a board that is no longer what the member saw. */
class StaleClickTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Channel channel = discord.guild().channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    @Test
    void aDoubleTapPlacesOneMark() {
        var game = botGame(ada, channel, "unbeatable");
        var corner = game.cell(1);

        CompletableFuture.allOf(ada.clickAsync(game, corner), ada.clickAsync(game, corner))
                .join();

        assertThat(game.board()).isEqualTo("x...o....");
    }

    @Test
    void ofManyCellsTappedAtOnceOneIsPlayed() {
        var game = botGame(ada, channel);

        var taps = game.cells().stream().map(cell -> ada.clickAsync(game, cell)).toList();
        taps.forEach(CompletableFuture::join);

        assertThat(game.board().replace(".", "")).isIn("xo", "ox");
    }

    @Test
    void aClickFromAnEarlierTurnPlacesNothingAndRepaints() {
        var game = botGame(ada, channel, "unbeatable");
        var earlier = game.cell(9);
        ada.play(game, 1);

        var answer = ada.click(game, earlier);

        assertThat(answer.kind()).isEqualTo(Answer.Kind.EDIT);
        assertThat(game.board()).isEqualTo("x...o....");
    }

    @Test
    void aClickAfterTheEndPlacesNothing() {
        var game = duel(ada, bo, channel, 1, 5);
        var cell = game.cell(9);
        resign(bo, game);

        var answer = ada.click(game, cell);

        assertExplained(answer, "already over");
        assertOver(game);
        assertThat(game.board()).isEqualTo("x...o....");
    }

    @Test
    void aResignationThatComesAfterTheEndChangesNoResult() {
        var game = duel(ada, bo, channel, 1, 4, 2, 5);
        var resign = game.button("Resign");
        ada.play(game, 3);
        var ending = game.text();

        ada.click(game, resign);

        assertThat(game.text()).isEqualTo(ending);
    }

    @Test
    void aButtonThatTheBotNeverMadeIsRefused() {
        var game = botGame(ada, channel);
        var cell = game.cell(1);

        for (var id : List.of("?", cell.id().substring(0, 3), "9" + cell.id(), cell.id() + "9".repeat(30))) {
            assertRefused(channel, () -> ada.click(game, cell.withId(id)));
        }
    }

    @Test
    void aMoveWhoseAnswerIsLostIsPaintedByAnotherRoute() {
        var game = botGame(ada, channel, "unbeatable");
        discord.faults().refuse(Faults.CALLBACK, 404, 10062);

        assertThat(ada.play(game, 1).kind()).isEqualTo(Answer.Kind.LOST);

        eventually(() -> assertThat(game.board()).isEqualTo("x...o...."));
    }

    @Test
    void ofTenWhoPressAcceptNineAreToldThatTheSeatIsTaken() {
        var game = openChallenge(ada, channel);
        var accept = game.button("Accept");

        var answers = Stream.generate(() -> discord.member("rival").clickAsync(game, accept))
                .limit(10)
                .toList();

        answers.stream().skip(1).forEach(answer -> assertExplained(answer.join(), "Someone else accepted first"));
        assertThat(answers.get(0).join().followUps()).isEmpty();
    }

    @Test
    void aClickThatFindsAPaintInFlightIsDeferredAndShownByItsToken() {
        var game = duel(ada, bo, channel);
        var hold = discord.faults().hold(Faults.CALLBACK);
        var abort = game.button("Abort");
        ada.clickAsync(game, game.cell(2));
        hold.awaitArrival();

        assertThat(bo.clickAsync(game, abort).join().kind()).isEqualTo(Answer.Kind.DEFERRED_EDIT);
        hold.release();

        eventually(() -> assertOver(game));
        assertThat(game.board()).isEqualTo(".x.......");
        assertThat(discord.rest().count(Faults.CHANNEL_EDIT + channel.id())).isZero();
    }

    private static void assertExplained(Answer answer, String words) {
        eventually(() -> assertThat(answer.followUps())
                .singleElement()
                .matches(Message::isPrivate)
                .asString()
                .contains(words));
    }
}
