package tictactoe.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.TOO_LONG;
import static tictactoe.e2e.Scenes.assertOver;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.beat;
import static tictactoe.e2e.Scenes.challenge;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.moderate;
import static tictactoe.e2e.Scenes.playInTurn;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.e2e.Scenes.stats;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.standin.Patience.eventually;

import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

class TermsTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    @Test
    void aChosenClockIsShownAndRunsOut() {
        var game = challengeWith("clock", "30s");
        assertThat(game.text()).contains("Rated · 30 s");
        bo.press(game, "Accept");
        playInTurn(game, ada, bo, 1, 5);

        BOT.letTimePass(Duration.ofSeconds(31));

        eventually(() -> assertOver(game));
        assertThat(stats(bo, channel)).contains("won 1");
        assertThat(channel.messages()).as("no reminder on so short a clock").containsExactly(game);
    }

    @Test
    void aModeratorsTimeoutIsTheLongestClock() {
        moderate(bo, channel, "limits", Map.of("move-timeout", 300));

        var refusal = assertRefused(
                channel,
                () -> ada.command(channel, "tictactoe").with("clock", "1h").send());

        assertThat(refusal.text()).contains("at most");
        posted(ada.command(channel, "tictactoe").with("clock", "5m").send());
    }

    @Test
    void anUnratedGameIsCountedButChangesNoRatingAndResignsAtOnce() {
        var game = challengeWith("rated", false);
        assertThat(game.text()).contains("Not rated");
        bo.press(game, "Accept");
        playInTurn(game, ada, bo, 1, 5);

        ada.press(game, "Resign");

        assertOver(game);
        assertThat(stats(bo, channel)).contains("won 1").doesNotContain("Rating");
    }

    @Test
    void aGameWithANewAccountIsNotRated() {
        var newcomer = discord.newAccount("newcomer");
        var game = challenge(ada, newcomer, channel);
        assertThat(game.text()).contains("seven days");
        newcomer.press(game, "Accept");

        playInTurn(game, ada, newcomer, 1, 4, 2, 5, 3);

        assertThat(stats(ada, channel)).contains("won 1").doesNotContain("Rating");
    }

    @Test
    void resigningARatedGameMustBeConfirmed() {
        var game = duel(ada, bo, channel, 1, 5);

        var question = assertRefused(channel, () -> ada.press(game, "Resign"));
        ada.press(question, "Confirm");

        eventually(() -> assertOver(game));
        assertThat(stats(bo, channel)).contains("won 1", "Rating");
    }

    @Test
    void aConfirmationThatComesAfterTheEndChangesNothing() {
        var game = duel(ada, bo, channel, 1, 4, 2, 5);
        var question = told(ada.press(game, "Resign"));
        ada.play(game, 3);

        ada.press(question, "Confirm");

        assertThat(stats(ada, channel)).contains("won 1, drawn 0, lost 0");
    }

    @Test
    void thePlayerToMoveIsPingedOnceAndTheReminderGoesWithTheTurn() {
        var game = duel(ada, bo, channel, 1);

        var reminder = channel.postedAfter(() -> BOT.letTimePass(Duration.ofSeconds(121)));

        assertThat(reminder.pinged()).containsExactly(bo.mention());
        assertThat(reminder.text()).contains("/" + channel.id() + "/" + game.id());
        BOT.restart();
        bo.play(game, 5);
        eventually(() -> assertThat(channel.messages()).containsExactly(game));
    }

    @Test
    void aMemberCanSwitchRemindersOff() {
        told(bo.command(channel, "preferences reminders").with("allow", false).send());
        var game = duel(ada, bo, channel, 1, 5, 9);
        var elsewhere = guild.channel();
        duel(bo, ada, elsewhere, 1);

        elsewhere.postedAfter(() -> BOT.letTimePass(Duration.ofSeconds(121)));

        BOT.stop(); // so that a message still on its way would be seen
        assertThat(channel.messages()).containsExactly(game);
    }

    @Test
    void aRequestForARematchLapses() {
        var game = beat(ada, bo, channel);
        ada.press(game, "Rematch");

        BOT.letTimePass(TOO_LONG);

        eventually(() -> assertThat(game.text()).doesNotContain("would like a rematch"));
        bo.press(game, "Rematch");
        assertThat(game.text()).contains(bo.mention() + " would like a rematch");
        assertThat(channel.messages()).containsExactly(game);
    }

    @Test
    void aWithdrawnChallengeNamesBothMembers() {
        var challenge = challenge(ada, bo, channel);

        ada.press(challenge, "Withdraw");

        assertThat(challenge.legibleMentions()).containsExactlyInAnyOrder(ada.mention(), bo.mention());
    }

    private Message challengeWith(String option, Object value) {
        return posted(ada.command(channel, "tictactoe")
                .with("opponent", bo)
                .with("first", "me")
                .with(option, value)
                .send());
    }
}
