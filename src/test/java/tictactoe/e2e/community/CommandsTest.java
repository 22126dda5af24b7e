package tictactoe.e2e.community;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.EMPTY;
import static tictactoe.e2e.Scenes.assertOver;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.beat;
import static tictactoe.e2e.Scenes.challenge;
import static tictactoe.e2e.Scenes.moderate;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.e2e.Scenes.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Gateway;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

class CommandsTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");
    private final Member cy = discord.member("cy");

    private static final String MENU = "Play tic-tac-toe";

    @Test
    void theBotRegistersItsOwnCommands() {
        assertThat(discord.commands().names())
                .containsExactlyInAnyOrder(
                        "tictactoe",
                        "games",
                        "puzzle",
                        "tournament",
                        "difficulty",
                        "watch",
                        "stats",
                        "leaderboard",
                        "preferences",
                        "settings",
                        "help",
                        MENU);
    }

    @Test
    void itAsksForNoIntentButGuilds() {
        assertThat(discord.gateway().identifies())
                .map(Gateway.Identify::intents)
                .containsOnly(1);
    }

    @Test
    void helpIsPrivateAndLeadsToEveryCommand() {
        var help = told(ada.command(channel, "help").send());

        assertThat(help.controls()).containsExactly("New game", "My games", "Daily puzzle", "Puzzle run", "Commands");
        assertThat(told(ada.press(help, "Commands")).text())
                .contains(discord.commands().names().stream()
                        .filter(name -> !name.equals(MENU))
                        .map(name -> "`/" + name + "`")
                        .toList());
    }

    @Test
    void theUserMenuChallengesThatMember() {
        var challenge = posted(ada.userMenu(channel, MENU, bo));
        assertThat(challenge.pinged()).containsExactly(bo.mention());

        bo.press(challenge, "Accept");

        assertThat(challenge.board()).isEqualTo(EMPTY);
    }

    @Test
    void theUserMenuOnTheBotStartsAGameAtOnce() {
        assertThat(posted(ada.userMenu(channel, MENU, discord.bot())).board()).isEqualTo(EMPTY);
    }

    @Test
    void oneselfAnotherBotAndAStrangerAreEachRefusedForTheirOwnReason() {
        var reasons = new ArrayList<String>();

        for (var opponent : List.of(ada, bo.as(Member.Standing.BOT), cy.as(Member.Standing.STRANGER))) {
            var typed = assertRefused(channel, ada.command(channel, "tictactoe").with("opponent", opponent)::send);
            var picked = assertRefused(channel, () -> ada.userMenu(channel, MENU, opponent));
            assertThat(picked.text()).isEqualTo(typed.text());
            reasons.add(words(typed));
        }

        assertThat(reasons).doesNotHaveDuplicates();
    }

    @Test
    void aMemberWhoCannotSeeTheChannelCannotBeChallengedInIt() {
        channel.hideFrom(bo);

        assertRefused(channel, ada.command(channel, "tictactoe").with("opponent", bo)::send);
        assertThat(challenge(ada, cy, channel).controls()).contains("Accept");
    }

    @Test
    void anOpponentAndAnOpenChallengeAreRefusedByName() {
        var command = ada.command(channel, "tictactoe").with("opponent", bo).with("open", true);

        assertThat(assertRefused(channel, command::send).text()).contains("opponent", "open");
    }

    @Test
    void aDifficultyAgainstAMemberIsRefusedByName() {
        var command = ada.command(channel, "tictactoe").with("opponent", bo).with("difficulty", "hard");

        assertThat(assertRefused(channel, command::send).text()).contains("opponent", "difficulty");
    }

    @Test
    void aDifficultyForAnOpenChallengeIsRefusedByName() {
        var command = ada.command(channel, "tictactoe").with("open", true).with("difficulty", "hard");

        assertThat(assertRefused(channel, command::send).text()).contains("open", "difficulty");
    }

    @Test
    void openSetToFalseContradictsNothing() {
        var answer = ada.command(channel, "tictactoe")
                .with("opponent", bo)
                .with("open", false)
                .send();

        assertThat(posted(answer).pinged()).containsExactly(bo.mention());
    }

    @Test
    void membersPlayWhereTheBotCannotSeeAndOnlyThoseWhoCanAreChallenged() {
        channel.hideFrom(cy);
        channel.hideFromBot();

        assertOver(beat(ada, bo, channel));
        assertOver(beat(ada, bo, guild.thread(channel)));
        assertThat(assertRefused(channel, () -> ada.userMenu(channel, MENU, cy)).text())
                .contains("cannot see");
        assertThat(moderate(ada, channel, "show", Map.of()).text()).contains("Settings");
    }

    @Test
    void listedMembersShowByNameAndAreNotNotified() {
        var game = beat(ada, bo, channel);

        var leaders = told(cy.command(channel, "leaderboard").send());
        var results = told(cy.command(channel, "stats").with("member", ada).send());

        assertThat(List.of(game, leaders))
                .allSatisfy(message -> assertThat(message.legibleMentions()).containsOnly(ada.mention(), bo.mention()));
        assertThat(results.legibleMentions()).containsOnly(ada.mention());
        assertThat(List.of(leaders, results)).flatMap(Message::pinged).isEmpty();
    }
}
