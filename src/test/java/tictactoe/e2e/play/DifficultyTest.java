package tictactoe.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.playInTurn;

import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;

class DifficultyTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    @Test
    void theLevelIsMediumUntilSomebodyChooses() {
        assertThat(botGame(ada, channel).text()).containsIgnoringCase("medium");
    }

    @Test
    void theHostsLevelAppliesToMembersWhoChoseNone() {
        BOT.restartWith(Map.of("TICTACTOE_DIFFICULTY", "hard"));
        choose(ada, "easy");

        assertThat(botGame(ada, channel).text()).containsIgnoringCase("easy");
        assertThat(botGame(bo, channel).text()).containsIgnoringCase("hard");
    }

    @Test
    void aChoiceHoldsForThatMemberOnThatGuild() {
        choose(ada, "hard");

        assertThat(botGame(ada, guild.channel()).text()).containsIgnoringCase("hard");
        assertThat(botGame(bo, channel).text()).containsIgnoringCase("medium");
        assertThat(botGame(ada, discord.guild().channel()).text()).containsIgnoringCase("medium");
    }

    @Test
    void theCommandsOptionWinsForOneGameOnly() {
        choose(ada, "hard");

        assertThat(botGame(ada, channel, "easy").text()).containsIgnoringCase("easy");
        assertThat(botGame(ada, guild.channel()).text()).containsIgnoringCase("hard");
    }

    @Test
    void aChoiceChangesTheLiveGameInThisChannelFromItsNextMove() {
        var here = botGame(ada, channel, "easy");
        var elsewhere = botGame(ada, guild.channel(), "easy");

        choose(ada, "unbeatable");
        playInTurn(here, ada, ada, 1, 2);
        ada.play(elsewhere, 1);

        assertThat(here.board()).isEqualTo("xxo.o....");
        assertThat(here.text()).containsIgnoringCase("unbeatable");
        assertThat(elsewhere.text()).containsIgnoringCase("easy");
    }

    @Test
    void aChoiceLeavesAGameBetweenMembersAlone() {
        var game = duel(ada, bo, channel, 1);

        choose(ada, "hard");
        bo.play(game, 5);

        assertThat(game.board()).isEqualTo("x...o....");
        assertThat(game.text()).doesNotContainIgnoringCase("hard");
    }

    @Test
    void aChoiceOutlivesARestart() {
        choose(ada, "unbeatable");

        BOT.restart();

        assertThat(botGame(ada, channel).text()).containsIgnoringCase("unbeatable");
    }

    @Test
    void theBareCommandExplainsEveryLevelAndShowsTheCallers() {
        var before = ada.command(channel, "difficulty").send();
        choose(ada, "hard");
        var after = ada.command(channel, "difficulty").send();

        assertThat(after.isPrivate()).isTrue();
        assertThat(after.text().toLowerCase(Locale.ROOT)).contains("easy", "medium", "hard", "unbeatable");
        assertThat(after.text()).isNotEqualTo(before.text());
    }

    private void choose(Member member, String level) {
        var answer = member.command(channel, "difficulty").with("level", level).send();
        assertThat(answer.text()).containsIgnoringCase(level);
    }
}
