package tictactoe.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.EMPTY;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.pair;
import static tictactoe.e2e.Scenes.playInTurn;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.e2e.Scenes.tournament;
import static tictactoe.standin.Patience.eventually;

import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.rules.Variant;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Faults;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

/** Nobody loses a tournament's game or point by anything but their own play. */
class FairTournamentTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Channel channel = discord.guild().channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");
    private Message standings;

    @BeforeEach
    void openOne() {
        standings = tournament(ada, channel, Variant.DEFAULT);
    }

    @Test
    void aBoardSaysWhatItIsAndItsPlayerIsRemindedOnTheUsualClock() {
        var game = pair(ada, bo, standings);
        assertThat(game.text()).contains("-# Tournament game");
        playInTurn(game, ada, bo, 5);
        assertThat(game.text()).contains("-# Tournament game");

        var reminder = channel.postedAfter(() -> BOT.letTimePass(Duration.ofSeconds(31)));

        assertThat(reminder.pinged()).containsExactly(bo.mention());
        assertThat(reminder.text()).contains("/" + game.id());
    }

    @Test
    void gamesAgainstTheBotStopNeitherJoiningNorPairing() {
        told(ada.press(standings, "Join"));
        botGame(ada, channel);
        botGame(bo, channel);

        assertThat(posted(bo.press(standings, "Join")).pinged()).containsExactly(ada.mention());
    }

    @Test
    void aGameInPlayOverALongRestartScoresAndTheStandingsSayUntilWhen() {
        var game = pair(ada, bo, standings);
        playInTurn(game, ada, bo, 1, 4, 2, 5);
        BOT.stop();
        BOT.clock().advance(Duration.ofMinutes(30));
        long back = BOT.clock().instant().getEpochSecond();
        BOT.restart();

        eventually(() -> {
            BOT.clock().advance(Duration.ofMillis(100));
            var said = Pattern.compile("count if they end <t:(\\d+):").matcher(standings.text());
            assertThat(said.find()).as("a time in:%n%s", standings).isTrue();
            assertThat(Long.parseLong(said.group(1)) - 180)
                    .isBetween(back, BOT.clock().instant().getEpochSecond());
        });
        ada.play(game, 3);

        eventually(() -> assertThat(channel.messages())
                .anyMatch(message -> message.text().contains("🥇 " + ada.mention() + " **2**")));
    }

    @Test
    void twoWhoseBoardNeverShowedGetAnother() {
        askAgainAfterAGame();
        discord.faults().refuse(Faults.CHANNEL_POST, 404, 10003);

        BOT.letTimePass(Duration.ofSeconds(21));
        eventually(() -> assertThat(stored("SELECT cause FROM games WHERE channel_id = ?"))
                .contains("voided"));
        var game = channel.postedAfter(() -> BOT.letTimePass(Duration.ofSeconds(3)));

        assertThat(game.board()).isEqualTo(EMPTY);
        assertThat(game.pinged()).containsExactlyInAnyOrder(ada.mention(), bo.mention());
        playInTurn(game, bo, ada, 5);
    }

    @Test
    void aTournamentWhoseChannelIsGoneEnds() {
        askAgainAfterAGame();
        channel.deleteUnannounced();

        BOT.letTimePass(Duration.ofSeconds(21));

        eventually(() -> {
            BOT.clock().advance(Duration.ofMillis(200));
            assertThat(stored("SELECT phase FROM tournaments WHERE channel_id = ?"))
                    .containsExactly("over");
        });
    }

    /** With a third entrant, the two wait 20 seconds, and then their board answers no click. */
    private void askAgainAfterAGame() {
        var first = pair(ada, bo, standings);
        playInTurn(first, ada, bo, 1, 4, 2, 5, 3);
        var cy = discord.member("cy");
        var di = discord.member("di");
        playInTurn(pair(cy, di, standings), cy, di, 1, 4, 2, 5, 3);
        told(ada.press(first, "Next game"));
        told(bo.press(first, "Next game"));
    }

    private List<String> stored(String query) {
        try (var handle = Jdbi.open("jdbc:sqlite:" + BOT.database())) {
            return handle.select(query, channel.id()).mapTo(String.class).list();
        }
    }
}
