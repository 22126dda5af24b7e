package tictactoe.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.TOO_LONG;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.beat;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.challenge;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.openChallenge;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.standin.Patience.eventually;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

class SeatingTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot(Map.of("TICTACTOE_STARTS_PER_MINUTE", "0"));

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");
    private final Member cy = discord.member("cy");

    @Test
    void aMemberPlaysTheBotAndEachOtherMemberInOneChannel() {
        var first = duel(ada, bo, channel);
        duel(cy, ada, channel);
        var againstBot = botGame(ada, channel, "easy");

        var offer = assertRefused(
                channel,
                () -> bo.command(channel, "tictactoe").with("opponent", ada).send());
        assertThat(offer.text()).contains("/" + first.id());
        var open = openChallenge(ada, channel);
        assertThat(assertRefused(channel, () -> bo.press(open, "Accept")).text())
                .contains("/" + first.id());

        told(ada.command(channel, "difficulty").with("level", "hard").send());
        eventually(() -> assertThat(againstBot.text()).contains("hard"));
    }

    @Test
    void twentyGamesOnAServerBindEveryWayToAnother() {
        var putAside = botGame(ada, channel);
        BOT.letTimePass(TOO_LONG);
        eventually(() -> assertThat(putAside.controls()).contains("Resume"));
        var finished = beat(ada, bo, channel);
        var challenge = challenge(cy, ada, channel);
        var games = botGames(20);

        assertThat(List.of(
                        ada.command(channel, "tictactoe").send(),
                        ada.command(channel, "tictactoe").with("open", true).send(),
                        ada.press(challenge, "Accept"),
                        ada.press(finished, "Rematch"),
                        ada.press(putAside, "Resume")))
                .allSatisfy(answer -> assertThat(told(answer).text()).contains("(20)"));
        botGame(ada, discord.guild().channel());

        ada.press(games.get(0), "Abort");
        ada.press(challenge, "Accept");
        assertThat(challenge.cells()).hasSize(9);
    }

    @Test
    void aChallengeCountsForItsSenderAndBecomesTheirTwentiethGame() {
        botGames(19);
        var challenge = challenge(ada, bo, channel);
        assertThat(told(ada.command(channel, "tictactoe").send()).text()).contains("(20)");

        bo.press(challenge, "Accept");

        assertThat(challenge.cells()).hasSize(9);
    }

    @Test
    void aRematchWaitsForAnAskerWhoHasSinceFilledUp() {
        var finished = beat(ada, bo, channel);
        ada.press(finished, "Rematch");
        botGames(20);

        assertThat(told(bo.press(finished, "Rematch")).text()).contains("too many games");
    }

    @Test
    void aTournamentGameTakesNoSeat() {
        var standings = posted(ada.command(channel, "tournament").send());
        told(ada.press(standings, "Join"));
        posted(bo.press(standings, "Join"));

        duel(ada, bo, channel);
        botGames(19);
    }

    private List<Message> botGames(int count) {
        return Stream.generate(() -> botGame(ada, guild.channel())).limit(count).toList();
    }
}
