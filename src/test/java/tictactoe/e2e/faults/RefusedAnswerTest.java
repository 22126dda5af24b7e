package tictactoe.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.EMPTY;
import static tictactoe.e2e.Scenes.assertOver;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.challenge;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.playInTurn;
import static tictactoe.standin.Faults.CALLBACK;
import static tictactoe.standin.Faults.CHANNEL_EDIT;
import static tictactoe.standin.Faults.CHANNEL_POST;
import static tictactoe.standin.Faults.FOLLOW_UP;
import static tictactoe.standin.Faults.TOKEN_EDIT;
import static tictactoe.standin.Patience.eventually;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Faults;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

/** Discord turns down the first answer to a command or a click. */
class RefusedAnswerTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");
    private final Faults faults = discord.faults();
    private final long tokenEditsBefore = discord.rest().count(TOKEN_EDIT);

    @ParameterizedTest
    @CsvSource({"404, 10062", "404, 10015", "403, 50001", "403, 50013", "400, 50083", "400, 200000"})
    void aNewBoardIsPostedThroughTheChannel(int status, int code) {
        faults.refuse(CALLBACK, status, code);

        var game = channel.postedAfter(() -> ada.command(channel, "tictactoe").send());
        ada.play(game, 1);

        assertThat(game.board()).startsWith("x");
        assertThat(channel.messages()).containsExactly(game);
    }

    @ParameterizedTest
    @CsvSource({"404, 10003", "403, 50001", "403, 50013", "403, 160005", "400, 50035", "400, 200000"})
    void aBoardThatNoRouteTakesHoldsNobodysSeat(int status, int code) {
        faults.refuse(CALLBACK, status, code);
        faults.refuse(CHANNEL_POST, status, code);

        ada.command(channel, "tictactoe").send();

        eventually(() -> assertThat(botGame(ada, channel).board()).isEqualTo(EMPTY));
        assertThat(discord.rest().count(CHANNEL_POST + channel.id())).isOne();
        assertThat(channel.messages()).hasSize(1);
    }

    @Test
    void aLostBoardHoldsNoSeatWhereTheBotCannotPost() {
        var chat = discord.groupDm();
        faults.refuse(CALLBACK, 404, 10062);

        ada.command(chat, "tictactoe").send();

        eventually(() -> assertThat(botGame(ada, chat).board()).isEqualTo(EMPTY));
        assertThat(discord.rest().count(CHANNEL_POST + chat.id())).isZero();
    }

    @Test
    void aReplyOfUnknownFateIsPostedOnceItIsKnownToBeLost() {
        faults.refuse(CALLBACK, 500, 0);

        var game = channel.postedAfter(() -> {
            ada.command(channel, "tictactoe").send();
            BOT.letTimePass(Duration.ofSeconds(3));
        });

        playInTurn(game, ada, ada, 1);
        assertThat(channel.messages()).containsExactly(game);
    }

    @ParameterizedTest
    @CsvSource({"400, 40060", "500, 0"})
    void aReplyThatHadLandedAfterAllIsFoundAndNotPostedTwice(int status, int code) {
        faults.refuseAfterLanding(CALLBACK, status, code);
        var game = botGame(ada, channel);

        BOT.letTimePass(Duration.ofSeconds(3));

        eventually(() -> assertThat(discord.rest().count(TOKEN_EDIT)).isGreaterThan(tokenEditsBefore));
        assertItTimesOutAlone(game);
    }

    @Test
    void aPostThatHadLandedAfterAllIsFoundByItsNonce() {
        faults.refuse(CALLBACK, 404, 10062);
        faults.refuseAfterLanding(CHANNEL_POST, 500, 0);
        var game = channel.postedAfter(() -> ada.command(channel, "tictactoe").send());

        BOT.letTimePass(Duration.ofSeconds(3));

        eventually(() ->
                assertThat(discord.rest().count(CHANNEL_POST + channel.id())).isEqualTo(2));
        assertItTimesOutAlone(game);
    }

    @ParameterizedTest
    @CsvSource({
        "404, 10062",
        "400, 40060",
        "404, 10015",
        "401, 50027",
        "403, 50001",
        "403, 50013",
        "400, 50083",
        "403, 160005",
        "400, 50035",
        "400, 200000",
        "500, 0"
    })
    void aMoveIsPaintedByAnotherRoute(int status, int code) {
        var game = duel(ada, bo, channel);
        faults.refuse(CALLBACK, status, code);

        ada.play(game, 1);

        eventually(() -> assertThat(game.board()).isEqualTo("x........"));
        playInTurn(game, bo, ada, 5);
    }

    @Test
    void aMoveThatNoRouteTakesShowsOnTheNextClick() {
        var game = duel(ada, bo, channel);
        faults.refuse(CALLBACK, 404, 10062);
        faults.refuse(TOKEN_EDIT, 403, 50013);
        faults.refuse(CHANNEL_EDIT, 403, 50013);

        ada.play(game, 1);
        eventually(() ->
                assertThat(discord.rest().count(CHANNEL_EDIT + channel.id())).isOne());
        assertThat(game.board()).isEqualTo(EMPTY);
        ada.play(game, 2);

        assertThat(game.board()).isEqualTo("x........");
        playInTurn(game, bo, ada, 5);
    }

    @ParameterizedTest
    @ValueSource(ints = {429, 503})
    void anAnswerThatIsPutOffWithoutEndIsGivenUpWhileOtherGamesGoOn(int status) {
        var game = duel(ada, bo, channel);
        long before = discord.rest().count(CALLBACK);
        faults.keepRefusing(CALLBACK, status);

        ada.clickAsync(game, game.cell(1)).cancel(false);
        eventually(() -> assertThat(discord.rest().count(CALLBACK)).isGreaterThan(before));
        var other = botGame(bo, guild.channel());
        playInTurn(other, bo, bo, 1);

        eventually(() -> assertThat(game.board()).isEqualTo("x........"));
        playInTurn(game, bo, ada, 5);
        assertThat(discord.rest().count(CALLBACK) - before).isLessThan(20);
    }

    @Test
    void aRefusedCallToTheChallengerLeavesTheGamePlayable() {
        var game = challenge(ada, bo, channel);
        BOT.letTimePass(Duration.ofMinutes(1));
        faults.refuse(FOLLOW_UP, 400, 40094);

        bo.press(game, "Accept");
        eventually(() -> assertThat(discord.rest().count(FOLLOW_UP)).isOne());
        playInTurn(game, ada, bo, 1, 5);

        assertThat(channel.messages()).containsExactly(game);
    }

    private void assertItTimesOutAlone(Message game) {
        eventually(() -> {
            BOT.letTimePass(Duration.ofMinutes(1));
            assertOver(game);
        });
        assertThat(channel.messages()).containsExactly(game);
    }
}
