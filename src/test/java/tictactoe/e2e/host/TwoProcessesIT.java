package tictactoe.e2e.host;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.playInTurn;
import static tictactoe.e2e.Scenes.stats;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.standin.Patience.eventually;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.e2e.BotProcess;
import tictactoe.e2e.Scenes;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Member;
import tictactoe.storage.ScratchPostgres;

/** Two processes of the packaged bot, with a shard each and one PostgreSQL database. */
class TwoProcessesIT {
    @AutoClose
    private final ScratchPostgres postgres = new ScratchPostgres();

    @AutoClose
    private final Discord discord = new Discord(2);

    private final List<Channel> channels =
            List.of(discord.guildOnShard(0).channel(), discord.guildOnShard(1).channel());
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");
    private final List<BotProcess> processes = new ArrayList<>();

    @TempDir
    private Path folder;

    @AfterEach
    void stopAll() {
        processes.forEach(BotProcess::kill);
    }

    @Test
    void eachGameIsTimedOutOnceAndRatedOnce() throws IOException {
        start("5s", "0", "1");
        var games =
                channels.stream().map(channel -> duel(ada, bo, channel, 1, 5)).toList();
        int callsInPlay = discord.rest().calls().size();

        eventually(() -> games.forEach(Scenes::assertOver));

        assertThat(games).allSatisfy(game -> assertThat(game.text()).contains(bo.mention() + " 1662? (+162)"));
        assertThat(channels)
                .allSatisfy(channel -> assertThat(stats(bo, channel)).contains("1662?"));
        processes.forEach(BotProcess::terminate);
        assertThat(discord.rest().calls().stream().skip(callsInPlay))
                .filteredOn(call -> call.body().contains("(+162)"))
                .hasSize(games.size());
        try (var database = Jdbi.open(postgres.url())) {
            assertThat(database.select("SELECT wins + draws + losses FROM standings")
                            .mapTo(Integer.class)
                            .list())
                    .containsExactly(1, 1, 1, 1);
        }
        discord.assertNoComplaints();
    }

    @Test
    void preferencesAreSharedAndAShardTakesItsGamesWithIt() throws IOException {
        start("5m", "0", "1");
        var there = channels.get(1);
        var game = duel(ada, bo, there, 1, 4, 2);
        var cy = discord.member("cy");
        var di = discord.member("di");
        assertThat(stats(cy, there)).isEqualTo(stats(cy, channels.get(0)));

        told(cy.command(channels.get(0), "preferences challenges")
                .with("allow", false)
                .send());

        assertThat(assertRefused(there, di.command(there, "tictactoe").with("opponent", cy)::send)
                        .text())
                .contains("chosen not to be challenged");

        processes.forEach(BotProcess::terminate);
        start("5m", "0,1");
        playInTurn(game, bo, ada, 5, 3);

        assertThat(game.board()).isEqualTo("xxxoo....");
        assertThat(game.text()).contains(ada.mention() + " 1662? (+162)");
        discord.assertNoComplaints();
    }

    @Test
    void aSecondProcessForAShardWaitsUntilTheFirstIsKilled() throws IOException {
        start("5m", "0,1");
        var game = duel(ada, bo, channels.get(1), 1);
        var second = launch("5m", "1");

        eventually(() -> assertThat(second.output()).contains("Waiting for it to stop"));
        assertThat(discord.gateway().identifies()).hasSize(2);
        processes.get(0).kill();
        second.awaitReady();

        playInTurn(game, bo, ada, 5);
    }

    /** The processes start together, so on an empty database they race to create it. */
    private void start(String moveTimeout, String... shardIdsOfEach) throws IOException {
        for (var shardIds : shardIdsOfEach) {
            launch(moveTimeout, shardIds);
        }
        processes.forEach(BotProcess::awaitReady);
    }

    private BotProcess launch(String moveTimeout, String shardIds) throws IOException {
        var process = new BotProcess(
                discord,
                folder,
                Map.of(
                        "DISCORD_TOKEN",
                        Discord.TOKEN,
                        "TICTACTOE_DATABASE_URL",
                        postgres.url(),
                        "TICTACTOE_SHARDS",
                        "2",
                        "TICTACTOE_SHARD_IDS",
                        shardIds,
                        "TICTACTOE_MOVE_TIMEOUT",
                        moveTimeout,
                        // A zone that Java knows, and PostgreSQL does not.
                        "JAVA_TOOL_OPTIONS",
                        "-Duser.timezone=SystemV/AST4"));
        processes.add(process);
        return process;
    }
}
