package tictactoe.e2e.community;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.beat;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.moderate;
import static tictactoe.e2e.Scenes.playInTurn;
import static tictactoe.e2e.Scenes.stats;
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

/** A guild that removes the bot. The bot looks for guilds to erase when it starts, so these tests restart it. */
class RemovalTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");
    private final Member mod = discord.member("mod");

    @Test
    void itsRecordsAndSettingsGoAfterThirtyDays() {
        moderate(mod, channel, "difficulty", Map.of("level", "hard"));
        playThenRemoveTheBot(guild, channel);

        BOT.letTimePass(Duration.ofDays(30));
        BOT.restart();

        awaitErasure(channel);
        guild.addBot();
        eventually(() ->
                assertThat(moderate(mod, channel, "show", Map.of()).text()).contains("**Bot's level:** medium"));
    }

    @Test
    void theyStayUntilThenAndForGoodIfTheBotReturns() {
        // The erasure of these two shows that each review has run.
        var earlier = channelOfARemovedGuild();
        BOT.letTimePass(Duration.ofDays(1));
        var sameDay = channelOfARemovedGuild();
        moderate(mod, channel, "difficulty", Map.of("level", "hard"));
        playThenRemoveTheBot(guild, channel);

        BOT.letTimePass(Duration.ofDays(29));
        BOT.restart();
        awaitErasure(earlier);
        assertThat(stats(ada, channel)).contains("1662?");
        guild.addBot();
        BOT.letTimePass(Duration.ofDays(2));
        BOT.restart();
        awaitErasure(sameDay);

        assertThat(stats(ada, channel)).contains("1662?");
        assertThat(botGame(ada, channel).text()).contains("hard");
    }

    private Channel channelOfARemovedGuild() {
        var other = discord.guild();
        var place = other.channel();
        playThenRemoveTheBot(other, place);
        return place;
    }

    /** The end of a live game is the sign that the bot has heard of its removal. */
    private void playThenRemoveTheBot(Guild home, Channel place) {
        beat(ada, bo, place);
        var live = duel(ada, bo, place);
        var stale = live.cell(9);
        playInTurn(live, ada, bo, 1, 5);

        home.removeBot();

        eventually(() -> {
            ada.click(live, stale);
            assertThat(live.text()).contains("called off");
        });
    }

    private void awaitErasure(Channel place) {
        eventually(() -> assertThat(stats(ada, place)).contains("No finished games"));
    }
}
