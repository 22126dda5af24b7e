package tictactoe.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.challenge;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.lineWith;
import static tictactoe.e2e.Scenes.pair;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.e2e.Scenes.tournament;
import static tictactoe.standin.Patience.eventually;

import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.rules.Variant;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

/** Whatever pings is made with plain content, since a phone shows nothing else of it. */
class PingTest {
    private static final String CALL = "tournament game is ready";

    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    @Test
    void aChallengeIsPlainUntilItBecomesABoard() {
        var game = challenge(ada, bo, channel);
        assertPushed(game, "challenges you", bo);

        bo.press(game, "Accept");

        assertLaidOutWithItsControls(game, 9);
        assertThat(game.text()).doesNotContain("challenges you");
    }

    @Test
    void aLateAcceptanceIsPlain() {
        var game = challenge(ada, bo, channel);
        BOT.letTimePass(Duration.ofMinutes(1));

        assertPushed(channel.postedAfter(() -> bo.press(game, "Accept")), "has accepted", ada);
    }

    @Test
    void aReminderIsPlain() {
        duel(ada, bo, channel, 1);

        assertPushed(channel.postedAfter(() -> BOT.letTimePass(Duration.ofSeconds(121))), "it is your move", bo);
    }

    @Test
    void aTournamentsCallIsPlainUntilTheFirstMove() {
        var game = pair(ada, bo, tournament(ada, channel, Variant.DEFAULT));
        assertPushed(game, CALL, ada);

        (lineWith("your move", game).contains(ada.mention()) ? ada : bo).play(game, 5);

        assertLaidOutWithItsControls(game, 9);
        assertThat(game.text()).doesNotContain(CALL);
    }

    @Test
    void aCallToABoardWithTooManyRowsIsLaidOutAtOnce() {
        var game = pair(ada, bo, tournament(ada, channel, Variant.FIVE));

        assertPushed(game, CALL, ada);
        assertLaidOutWithItsControls(game, 25);
    }

    @Test
    void soIsOneThatAnswersNoClick() {
        var standings = tournament(ada, channel, Variant.FIVE);
        var first = pair(ada, bo, standings);
        assertLaidOutWithItsControls(first, 25);
        bo.press(told(bo.press(first, "Abort")), "Confirm");
        pair(discord.member("cy"), discord.member("di"), standings);
        told(ada.press(standings, "Join"));
        told(bo.press(standings, "Join"));

        var game = channel.postedAfter(() -> BOT.letTimePass(Duration.ofSeconds(21)));

        assertPushed(game, CALL, ada, bo);
        assertLaidOutWithItsControls(game, 25);
    }

    private static void assertPushed(Message message, String words, Member... pinged) {
        assertThat(message.pushText()).contains(words);
        assertThat(message.pinged())
                .containsExactlyInAnyOrderElementsOf(
                        Stream.of(pinged).map(Member::mention).toList());
    }

    private static void assertLaidOutWithItsControls(Message game, int cells) {
        eventually(() -> assertThat(game.isLaidOut())
                .as("whether this is laid out:%n%s", game)
                .isTrue());
        assertThat(game.cells()).hasSize(cells);
        assertThat(game.controls()).contains("Abort");
    }
}
