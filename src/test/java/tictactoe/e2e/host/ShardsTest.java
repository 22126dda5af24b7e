package tictactoe.e2e.host;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.TOO_LONG;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.standin.Patience.eventually;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.e2e.Scenes;
import tictactoe.standin.Discord;
import tictactoe.standin.Gateway;
import tictactoe.standin.Member;

class ShardsTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot().onShards(2);

    private final Discord discord = BOT.discord();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    @Test
    void theBotRunsTheRecommendedShardsAndPlaysOnEach() {
        var games = IntStream.of(0, 1)
                .mapToObj(shard -> duel(ada, bo, discord.guildOnShard(shard).channel(), 1, 5))
                .toList();

        BOT.letTimePass(TOO_LONG);

        assertThat(discord.gateway().identifies()).map(Gateway.Identify::shard).containsExactlyInAnyOrder(0, 1);
        eventually(() -> games.forEach(Scenes::assertOver));
    }
}
