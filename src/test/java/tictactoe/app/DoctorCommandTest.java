package tictactoe.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.platform.db.Database;
import tictactoe.platform.db.ServerLock;
import tictactoe.standin.ManualClock;
import tictactoe.storage.ScratchPostgres;

class DoctorCommandTest {
    @TempDir
    Path folder;

    @Test
    void aTakenPortIsNoFaultWhileABotHasTheSqliteFile() throws IOException {
        String url = "jdbc:sqlite:" + folder.resolve("bot.db");

        try (var running = Database.open(url, new ManualClock())) {
            assertThat(verdictOnATakenPort(url, "all")).startsWith("ok").endsWith("while the bot runs");
        }
        assertThat(verdictOnATakenPort(url, "all")).startsWith("FAIL");
    }

    @Test
    void onPostgresOnlyABotOnTheSameShardsExplainsATakenPort() throws IOException {
        try (var postgres = new ScratchPostgres()) {
            try (var running =
                    ServerLock.awaitShards(postgres.url(), () -> Set.of(1)).orElseThrow()) {
                assertThat(verdictOnATakenPort(postgres.url(), "1")).startsWith("ok");
                assertThat(verdictOnATakenPort(postgres.url(), "0")).startsWith("FAIL");
            }
            assertThat(verdictOnATakenPort(postgres.url(), "1")).startsWith("FAIL");
            assertThat(ServerLock.isHeld(postgres.url(), Set.of(0, 1))).isFalse();
        }
    }

    /** With no token, Discord is asked nothing. */
    private String verdictOnATakenPort(String url, String shardIds) throws IOException {
        List<String> lines = new ArrayList<>();
        try (var taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            var variables = Map.of(
                    "TICTACTOE_DATABASE_URL",
                    url,
                    "TICTACTOE_SHARDS",
                    "2",
                    "TICTACTOE_SHARD_IDS",
                    shardIds,
                    "TICTACTOE_HTTP_PORT",
                    "" + taken.getLocalPort());
            var files = new HostFiles(variables, folder, Optional.empty());
            assertThat(new DoctorCommand(() -> files, lines::add).passes()).isFalse();
        }
        return lines.stream()
                .filter(line -> line.contains("Health check"))
                .findFirst()
                .orElseThrow();
    }
}
