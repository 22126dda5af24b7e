package tictactoe.e2e.host;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.TOO_LONG;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.playInTurn;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.e2e.Scenes.stats;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.standin.Faults.CHANNEL_EDIT;
import static tictactoe.standin.Patience.eventually;

import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.platform.db.Ownership;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;

/** A game is in play when its database goes to another application, which cannot edit the old one's board. */
class AdoptedGameTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    @AutoClose
    private final Discord successor = new Discord();

    private final Channel sameChannel = successor.guildWithId(guild.id()).channelWithId(channel.id());

    @BeforeEach
    void handOverDuringAGame() {
        duel(ada, bo, channel, 1, 5);
        BOT.catchUp(channel);
        BOT.stop();
        Ownership.transfer("jdbc:sqlite:" + BOT.database(), successor.bot().id());
        successor.faults().refuse(CHANNEL_EDIT + channel.id(), 403, 50005);
        BOT.restartWith(successor.environment());
        BOT.catchUp(sameChannel);
    }

    @AfterEach
    void startOver() throws IOException, InterruptedException {
        discord.assertNoComplaints();
        BOT.startOverAt(BOT.clock().instant());
        successor.assertNoComplaints();
    }

    @Test
    void itIsCalledOffAndNotLostOnTime() {
        eventually(() -> {
            BOT.clock().advance(TOO_LONG);
            posted(there(ada)
                    .command(sameChannel, "tictactoe")
                    .with("opponent", there(bo))
                    .send());
        });

        assertThat(stats(there(bo), sameChannel)).contains("No finished games");
    }

    @Test
    void showBoardBringsItBack() {
        var offer = told(there(ada)
                .command(sameChannel, "tictactoe")
                .with("opponent", there(bo))
                .send());

        var game = posted(there(ada).press(offer, "Show board"));

        playInTurn(game, there(ada), there(bo), 2);
        assertThat(game.board()).isEqualTo("xx..o....");
    }

    private Member there(Member member) {
        return new Member(successor, member.id(), member.name(), member.locale(), member.roles(), member.standing());
    }
}
