package tictactoe.e2e.community;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.EMPTY;
import static tictactoe.e2e.Scenes.TOO_LONG;
import static tictactoe.e2e.Scenes.assertOver;
import static tictactoe.e2e.Scenes.beat;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.moderate;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.e2e.Scenes.stats;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.standin.Patience.eventually;

import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;

/** Play through a user install, where the bot itself is not present. */
class AnywhereTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    static Stream<Named<Channel>> places() {
        var unjoined = BOT.discord().guildWithoutBot();
        return Stream.of(
                Named.of("a DM", BOT.discord().dmBetweenFriends()),
                Named.of("a group DM", BOT.discord().groupDm()),
                Named.of("a server without the bot", unjoined.channel()),
                Named.of("a thread there", unjoined.thread(unjoined.channel())));
    }

    @AfterEach
    void switchUserInstallBackOn() {
        discord.commands().allowUserInstall(true);
    }

    @ParameterizedTest
    @MethodSource("places")
    void membersPlayUnratedAndHaveARematch(Channel place) {
        var game = beat(ada, bo, place);
        ada.press(game, "Rematch");

        assertThat(posted(bo.press(game, "Rematch")).board()).isEqualTo(EMPTY);
        assertThat(game.text()).contains("wins").doesNotContain("Ratings");
        assertThat(stats(ada, place)).doesNotContain("Rating");
    }

    @ParameterizedTest
    @MethodSource("places")
    void aTimeoutShows(Channel place) {
        var game = botGame(ada, place, "unbeatable");
        ada.play(game, 1);

        BOT.letTimePass(TOO_LONG);

        eventually(() -> assertThat(game.text()).contains("was put aside"));
    }

    @Test
    void aTimeoutThatTheBotCannotReachShowsAtTheNextClick() {
        var game = duel(ada, bo, discord.groupDm(), 1, 5);
        BOT.restart();
        BOT.letTimePass(TOO_LONG);

        ada.play(game, 2);

        assertOver(game);
        assertThat(game.board()).isEqualTo("x...o....");
    }

    @Test
    void whereDiscordHidesEveryReplyAChallengeIsCalledOffAndTheBotCanStillBePlayed() {
        var strict = discord.guildWithoutBot();
        strict.forbidExternalApps();
        var place = strict.channel();

        var hidden = told(ada.command(place, "tictactoe").with("opponent", bo).send());
        eventually(() -> assertThat(hidden.text()).contains("Use External Apps"));
        assertThat(hidden.controls()).isEmpty();

        var game = told(
                ada.command(place, "tictactoe").with("difficulty", "unbeatable").send());
        ada.play(game, 1);
        assertThat(game.board()).isEqualTo("x...o....");
    }

    @Test
    void theGuildsOwnCommandsAreRefusedWhereTheBotHasNotJoined() {
        var place = discord.guildWithoutBot().channel();

        assertThat(moderate(ada, place, "show", Map.of()).text()).contains("a server that I have joined");
        assertThat(told(ada.command(place, "leaderboard").send()).text()).contains("a server that I have joined");
    }

    @Test
    void allButTheGuildsOwnCommandsComeWithAUserInstall() {
        BOT.restart();

        assertThat(discord.commands().userInstallable())
                .containsExactlyInAnyOrder(
                        "tictactoe",
                        "Play tic-tac-toe",
                        "games",
                        "puzzle",
                        "difficulty",
                        "watch",
                        "stats",
                        "preferences",
                        "help");
    }

    @Test
    void anApplicationWithoutUserInstallRegistersForGuildsOnly() {
        discord.commands().allowUserInstall(false);

        BOT.restart();

        assertThat(discord.commands().userInstallable()).isEmpty();
        assertThat(botGame(ada, channel).board()).isEqualTo(EMPTY);
    }

    @Test
    void aHintOnABoardThatTimedOutUnseenShowsTheEnd() {
        var game = botGame(ada, discord.groupDm());
        ada.play(game, 1);
        BOT.restart();
        BOT.letTimePass(TOO_LONG);

        ada.press(game, "Hint");

        assertOver(game);
        assertThat(game.text()).doesNotContain("assisted");
    }

    @Test
    void anOpenChallengeIsRefusedWhereNobodyCouldAccept() {
        var refusal = told(
                ada.command(discord.dmWithBot(), "tictactoe").with("open", true).send());

        assertThat(refusal.text()).contains("Nobody else");
    }
}
