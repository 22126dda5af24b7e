package tictactoe.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.assertOver;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.standin.Faults.CHANNEL_EDIT;
import static tictactoe.standin.Faults.TOKEN_EDIT;
import static tictactoe.standin.Patience.eventually;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Faults;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;
import tictactoe.standin.Message;
import tictactoe.standin.Throttle;

/** Discord turns down an edit that answers no click on the board. */
class RefusedEditTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");
    private final Faults faults = discord.faults();

    @ParameterizedTest
    @CsvSource({"404, 10015", "401, 50027", "403, 50001", "403, 50013", "500, 0", "502, 0"})
    void whenTheTokenFailsTheChannelIsTried(int status, int code) {
        var game = duel(ada, bo, channel, 1, 5);
        faults.refuse(TOKEN_EDIT, status, code);

        resignFromAfar();

        eventually(() -> assertOver(game));
        assertThat(channelEdits(game)).isOne();
    }

    @Test
    void aTokensRateLimitIsWaitedOut() {
        var game = duel(ada, bo, channel, 1, 5);
        faults.refuse(TOKEN_EDIT, 429, 0);

        resignFromAfar();

        assertOverInTime(game);
        assertThat(channelEdits(game)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"404, 10008", "404, 10003", "400, 50083", "403, 160005", "400, 50035", "400, 200000"})
    void whatTheChannelWouldRefuseTooIsLeftForTheNextClick(int status, int code) {
        var game = duel(ada, bo, channel, 1, 5);
        long before = discord.rest().count(TOKEN_EDIT);
        faults.refuse(TOKEN_EDIT, status, code);

        resignFromAfar();
        BOT.catchUp(channel);

        assertThat(discord.rest().count(TOKEN_EDIT)).isEqualTo(before + 1);
        assertThat(channelEdits(game)).isZero();
        assertTheNextClickShowsTheEnd(game);
    }

    @ParameterizedTest
    @CsvSource({"403, 50001", "403, 50013", "400, 50083", "403, 160005"})
    void whatTheChannelRefusesIsLeftForTheNextClick(int status, int code) {
        var game = duel(ada, bo, channel, 1, 5);
        discord.expireTokens();
        faults.refuse(CHANNEL_EDIT, status, code);

        resignFromAfar();
        BOT.catchUp(channel);

        assertThat(channelEdits(game)).isOne();
        assertTheNextClickShowsTheEnd(game);
    }

    @ParameterizedTest
    @CsvSource({"400, 30046", "500, 0", "429, 0"})
    void whatMayPassIsTriedUntilItLands(int status, int code) {
        var game = duel(ada, bo, channel, 1, 5);
        discord.expireTokens();
        faults.refuse(CHANNEL_EDIT, status, code);
        faults.refuse(CHANNEL_EDIT, status, code);

        resignFromAfar();

        assertOverInTime(game);
        assertThat(channelEdits(game)).isEqualTo(3);
    }

    @Test
    void aRateLimitsBodyCountsWhereItNamesALongerWaitThanItsHeader() {
        var game = duel(ada, bo, channel, 1, 5);
        var earliest = BOT.clock().instant().plus(Duration.ofMinutes(20));
        discord.expireTokens();
        faults.throttle(CHANNEL_EDIT + channel.id(), Throttle.Scope.ROUTE, Duration.ofMinutes(20));

        resignFromAfar();
        BOT.catchUp(channel);

        assertOver(game);
        assertThat(BOT.clock().instant()).isAfterOrEqualTo(earliest);
        assertThat(channelEdits(game)).isEqualTo(2);
    }

    private void assertOverInTime(Message game) {
        eventually(() -> {
            BOT.clock().advance(Duration.ofSeconds(1));
            assertOver(game);
        });
    }

    private void resignFromAfar() {
        var offer = told(ada.command(channel, "tictactoe").with("opponent", bo).send());
        ada.press(offer, "Resign");
        ada.press(offer, "Confirm");
    }

    private void assertTheNextClickShowsTheEnd(Message game) {
        ada.play(game, 2);
        eventually(() -> assertOver(game));
        assertThat(game.board()).isEqualTo("x...o....");
    }

    private long channelEdits(Message game) {
        return discord.rest().count(CHANNEL_EDIT + channel.id() + "/messages/" + game.id());
    }
}
