package tictactoe.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tictactoe.e2e.Scenes.TOO_LONG;
import static tictactoe.e2e.Scenes.assertOver;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.moderate;
import static tictactoe.e2e.Scenes.playInTurn;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.standin.Patience.eventually;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.Relay;
import tictactoe.e2e.RunningBot;
import tictactoe.platform.discord.ButtonId;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;
import tictactoe.standin.Message;
import tictactoe.storage.ScratchPostgres;

/** A database that fails in the middle of a game. */
class DatabaseFaultsTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");
    private int httpPort;

    @Test
    void aLockedDatabaseCostsNobodyAMoveOrAGame() throws Exception {
        var url = "jdbc:sqlite:" + BOT.database();
        var game = nearlyWonOn(url);

        try (var other = Jdbi.open(url)) {
            other.execute("BEGIN IMMEDIATE");
            assertTheMoveIsNotMade(game, "SQLITE_BUSY");
            other.execute("ROLLBACK");
        }

        assertPlayResumes(game);
    }

    @Test
    void aFullDatabaseCostsNobodyAMoveOrAGame() throws Exception {
        var url = "jdbc:sqlite:" + BOT.database() + "?max_page_count=200";
        var game = nearlyWonOn(url);

        try (var other = Jdbi.open(url)) {
            fillStandings(other);
            assertTheMoveIsNotMade(game, "SQLITE_FULL");
            other.execute("DELETE FROM standings WHERE server_id = 0");
        }

        assertPlayResumes(game);
    }

    @Test
    void anUnreachableDatabaseCostsNobodyAMoveOrAGame() throws Exception {
        try (var postgres = new ScratchPostgres();
                var relay = new Relay(postgres.address())) {
            var game = nearlyWonOn(postgres.urlThrough(relay.address()));

            relay.cut();
            assertTheMoveIsNotMade(game, "The database failed");
            relay.mend();

            assertPlayResumes(game);
            BOT.stop();
        }
    }

    @Test
    void aMoveThatAStalledDatabaseGetsLateIsNotMadeAfterAll() throws Exception {
        try (var postgres = new ScratchPostgres();
                var relay = new Relay(postgres.address())) {
            var game = nearlyWonOn(postgres.urlThrough(relay.address()));
            // The pool sends on a connection that it has just used without testing it first.
            playInTurn(game, ada, bo, 7, 8);

            relay.stall();
            assertThat(assertRefused(channel, () -> ada.play(game, 9)).text()).contains("was not made");
            relay.mend();
            eventually(() -> assertThat(health()).isEqualTo(200));
            ada.play(game, 3);

            assertThat(game.board()).isEqualTo("xxxoo.xo.");
            BOT.stop();
            assertThat(BOT.drainErrors()).isNotEmpty().allMatch(error -> error.contains("The database failed"));
        }
    }

    @Test
    void aChannelDeletedMeanwhileIsDealtWithOnceTheDatabaseIsBack() throws Exception {
        var url = "jdbc:sqlite:" + BOT.database();
        var elsewhere = guild.channel();
        moderate(ada, channel, "channel", Map.of("channel", channel, "allow", true));
        nearlyWonOn(url);

        try (var other = Jdbi.open(url)) {
            other.execute("BEGIN IMMEDIATE");
            channel.delete();
            eventually(() -> assertThat(BOT.drainErrors()).isNotEmpty());
            other.execute("ROLLBACK");

            var cause = "SELECT cause FROM games WHERE channel_id = ?";
            eventually(() -> assertThat(other.select(cause, channel.id())
                            .mapTo(String.class)
                            .one())
                    .isEqualTo("voided"));
        }
        eventually(() -> botGame(ada, elsewhere));
    }

    private Message nearlyWonOn(String url) throws Exception {
        try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            httpPort = free.getLocalPort();
        }
        BOT.restartWith(Map.of("TICTACTOE_DATABASE_URL", url, "TICTACTOE_HTTP_PORT", String.valueOf(httpPort)));
        var game = duel(ada, bo, channel, 1, 4, 2, 5);
        assertThat(health()).isEqualTo(200);
        return game;
    }

    /** The outage then lasts far longer than a move may take. */
    private void assertTheMoveIsNotMade(Message game, String cause) throws Exception {
        assertThat(assertRefused(channel, () -> ada.play(game, 3)).text()).contains("was not made");
        BOT.clock().advance(Duration.ofHours(1));
        assertThat(health()).isEqualTo(503);
        assertThat(BOT.drainErrors()).singleElement().asString().contains(cause);
    }

    /** Another move is made in place of the refused one, which neither cache nor database may have kept. */
    private void assertPlayResumes(Message game) {
        eventually(() -> assertThat(health()).isEqualTo(200));
        playInTurn(game, ada, bo, 9, 6);
        assertThat(game.board()).isEqualTo("xx.ooo..x");
        assertThat(game.text()).contains(bo.mention() + " 1662? (+162)");
    }

    private int health() throws IOException, InterruptedException {
        var request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + httpPort + "/healthz"))
                .build();
        return HttpClient.newHttpClient()
                .send(request, HttpResponse.BodyHandlers.discarding())
                .statusCode();
    }

    /** Ever smaller rows take every page, and then the last gap in which a result would fit. */
    private static void fillStandings(Handle handle) {
        var insert = "INSERT INTO standings (server_id, variant, member_id, wins) VALUES (0, ?, ?, zeroblob(?))";
        for (int size : List.of(30_000, 3000, 300, 30, 0)) {
            assertThatThrownBy(() -> IntStream.range(0, 1000).forEach(row -> handle.execute(insert, size, row, size)))
                    .hasMessageContaining("SQLITE_FULL");
        }
    }

    @Test
    void aDamagedRowIsNamedOnceAndHarmsNothingElse() {
        var damaged = duel(ada, bo, channel, 1, 5);
        var sound = botGame(discord.member("cy"), channel);
        long id = ButtonId.parse(damaged.cell(2).id()).orElseThrow().subject();
        BOT.stop();
        Jdbi.create("jdbc:sqlite:" + BOT.database())
                .useHandle(handle -> handle.execute("UPDATE games SET moves = '0 0' WHERE id = ?", id));
        BOT.restart();

        assertThat(assertRefused(channel, () -> ada.play(damaged, 2)).text()).contains("no record");
        duel(ada, bo, channel, 1, 5);
        BOT.letTimePass(TOO_LONG);

        eventually(() -> assertOver(sound));
        assertThat(BOT.drainErrors()).singleElement().asString().contains("id = " + id);
        // Each start would name it again, in the tests that follow.
        Jdbi.create("jdbc:sqlite:" + BOT.database())
                .useHandle(handle -> handle.execute("DELETE FROM games WHERE id = ?", id));
    }

    @Test
    void aGameThatIsMendedLaterPlaysOnWithAWholeClock() {
        var game = duel(ada, bo, channel, 1, 5);
        var rows = Jdbi.create("jdbc:sqlite:" + BOT.database());
        var setBoard = "UPDATE games SET variant = ? WHERE channel_id = ?";
        BOT.stop();
        rows.useHandle(handle -> handle.execute(setBoard, "9x9", channel.id()));
        BOT.restart();
        assertRefused(channel, () -> ada.play(game, 2));
        assertThat(BOT.drainErrors()).singleElement().asString().contains("9x9");
        BOT.stop();
        BOT.clock().advance(Duration.ofHours(1));
        rows.useHandle(handle -> handle.execute(setBoard, "3x3", channel.id()));
        int edits = game.edits();

        BOT.restart();

        eventually(() -> assertThat(game.edits()).isGreaterThan(edits));
        BOT.letTimePass(Duration.ofMinutes(4));
        playInTurn(game, ada, bo, 2);
    }

    @Test
    void whilePostgresIsDownACrowdIsToldWhy() throws Exception {
        try (var postgres = new ScratchPostgres();
                var relay = new Relay(postgres.address())) {
            var game = nearlyWonOn(postgres.urlThrough(relay.address()));
            relay.stall();

            var answers = Stream.generate(() -> ada.clickAsync(game, game.cell(3)))
                    .limit(100)
                    .toList();

            assertThat(answers)
                    .allSatisfy(answer -> assertThat(told(answer.join()).text()).contains("cannot reach my records"));
            relay.mend();
            BOT.stop();
            assertThat(BOT.drainErrors()).allMatch(error -> error.contains("The database failed"));
        }
    }
}
