package tictactoe.e2e.community;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.EMPTY;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.openChallenge;
import static tictactoe.e2e.Scenes.playToTheEnd;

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

class LimitsTest {
    @RegisterExtension
    static final RunningBot BOT =
            new RunningBot(Map.of("TICTACTOE_GAMES_PER_CHANNEL", "2", "TICTACTOE_STARTS_PER_MINUTE", "3"));

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");
    private final Member cy = discord.member("cy");

    @Test
    void gamesAndChallengesTogetherFillAChannel() {
        var game = botGame(ada, channel);
        openChallenge(bo, channel);

        assertRefused(channel, cy.command(channel, "tictactoe")::send);
        assertThat(botGame(cy, guild.channel()).board()).isEqualTo(EMPTY);

        ada.press(game, "Abort");
        assertThat(botGame(cy, channel).board()).isEqualTo(EMPTY);
    }

    @Test
    void aChallengeCanBeAcceptedInAFullChannel() {
        botGame(ada, channel);
        var challenge = openChallenge(bo, channel);

        cy.press(challenge, "Accept");

        assertThat(challenge.board()).isEqualTo(EMPTY);
    }

    @Test
    void aRematchNeedsRoomInTheChannel() {
        var finished = finishedGame();
        botGame(bo, channel);
        botGame(cy, channel);

        assertRefused(channel, () -> ada.press(finished, "Rematch"));
    }

    @Test
    void aMemberWhoStartsTooOftenIsToldHowLongToWait() {
        useUpStarts();

        var refusal = assertRefused(channel, ada.command(channel, "tictactoe")::send);

        assertThat(refusal.text()).containsPattern("<t:\\d+:R>|\\d+ (second|minute)");
        assertThat(botGame(bo, channel).board()).isEqualTo(EMPTY);
    }

    @Test
    void aMinuteLaterTheyMayStartAgain() {
        useUpStarts();

        BOT.letTimePass(Duration.ofMinutes(1));

        assertThat(botGame(ada, channel).board()).isEqualTo(EMPTY);
    }

    @Test
    void aRematchCountsAsAStart() {
        var finished = useUpStarts();

        assertRefused(channel, () -> ada.press(finished, "Rematch"));
    }

    @Test
    void aRefusedStartDoesNotCount() {
        botGame(ada, channel);
        for (int i = 0; i < 3; i++) {
            assertRefused(channel, ada.command(channel, "tictactoe")::send);
        }

        assertThat(botGame(ada, guild.channel()).board()).isEqualTo(EMPTY);
    }

    private Message useUpStarts() {
        finishedGame();
        finishedGame();
        return finishedGame();
    }

    private Message finishedGame() {
        var game = botGame(ada, channel);
        playToTheEnd(ada, game);
        return game;
    }
}
