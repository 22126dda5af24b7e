package tictactoe.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.standin.Patience.eventually;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.HttpURLConnection;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.standin.ManualClock;
import tictactoe.text.Languages;

/** The demo as the page's script meets it. */
class DemoTest {
    private static final ManualClock CLOCK = new ManualClock();

    @AutoClose
    private static final RunningDemo DEMO = new RunningDemo(CLOCK);

    private final Tab moderator = DEMO.as(Cast.MODERATOR);

    @Test
    void aPlayerIsRemindedAndThenRunsOutOfTime() {
        String duel = DEMO.as(Cast.PLAYER_1).type("/tictactoe opponent:@Player 2 first:me clock:1d");
        DEMO.press(Cast.PLAYER_2, duel, ":accept:");
        DEMO.press(Cast.PLAYER_1, duel, ":cell:");
        DEMO.press(Cast.PLAYER_2, duel, ":cell:");

        JsonNode reminder = await(Cast.PLAYER_1, "it is your move", Duration.ofSeconds(5));
        assertThat(reminder.path("ping").asBoolean()).isTrue();
        // A ping says so too, and may come before the board's edit.
        eventually(() -> {
            CLOCK.advance(Duration.ofMinutes(30));
            assertThat(DEMO.seenBy(Cast.PLAYER_1))
                    .filteredOn(message -> message.path("id").asText().equals(duel))
                    .singleElement()
                    .asString()
                    .contains("ran out of time");
        });
    }

    @Test
    void theDailyPostComesAndATournamentPairsItsPlayers() {
        moderator.type("/settings puzzle channel:#games");
        await(Cast.PLAYER_3, "Daily puzzle ·", Duration.ofSeconds(1));

        String standings = moderator.type("/tournament minutes:60");
        DEMO.press(Cast.MODERATOR, standings, "join");
        DEMO.press(Cast.PLAYER_3, standings, "join");
        assertThat(await(Cast.MODERATOR, "Tournament game", Duration.ofMillis(50))
                        .path("ping")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void anOpenChallengePingsThoseWithThePlayersRole() {
        moderator.type("/settings players role:@Regulars");
        String challenge = moderator.type("/tictactoe open:true");

        assertThat(await(Cast.PLAYER_1, "looking for a game", Duration.ofMillis(50))
                        .path("ping")
                        .asBoolean())
                .isTrue();
        assertThat(await(Cast.PLAYER_3, "looking for a game", Duration.ZERO)
                        .path("ping")
                        .asBoolean())
                .isFalse();
        DEMO.press(Cast.MODERATOR, challenge, ":withdraw:");
        moderator.type("/settings players");
    }

    @Test
    void aMembersMenuEntryAndAMenuOfMembersBothChallenge() {
        var tab = DEMO.as(Cast.PLAYER_3);
        DEMO.press(Cast.PLAYER_1, tab.type("Play tic-tac-toe target:player 1"), ":decline:");

        String panel = DEMO.press(Cast.PLAYER_3, tab.type("/help"), "new-game");
        var pick = Json.object()
                .put("message", panel)
                .put("id", DEMO.buttons(Cast.PLAYER_3, panel, "pick-member").get(0));
        assertThat(tab.post("click", pick.put("value", "1").toString()).status())
                .isEqualTo(409);
        pick.put("value", Long.toString(Cast.PLAYER_2.snowflake()));
        assertThat(moderator.post("click", pick.toString()).status())
                .as("on another's private message")
                .isEqualTo(409);
        assertThat(tab.post("click", pick.toString()).status()).isEqualTo(200);
        await(Cast.PLAYER_2, Cast.PLAYER_2.markup() + ", " + Cast.PLAYER_3.markup() + " challenges you", Duration.ZERO);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /nope                             | There is no command “/nope”
            /settings                         | /settings goes on with one of show,
            /tictactoe hard                   | /tictactoe has no option “hard”. It takes opponent:
            /tictactoe colour:red             | /tictactoe has no option “colour”
            /tictactoe board:9x9              | board takes one of 3x3,
            /tictactoe board:                 | board needs one of 3x3,
            /tictactoe board:3x3 board:4x4    | board is given twice
            /tictactoe open:maybe             | open takes one of true, false
            /tictactoe opponent:@Regulars     | opponent takes one of @Player 1,
            /tournament minutes:0             | minutes takes a whole number from 1 to
            /tournament minutes:1.5           | minutes takes a whole number
            /settings role allow:true         | /settings role needs the option role
            """)
    void aWrongCommandIsToldWhy(String line, String reason) {
        var reply = moderator.tryTyping(line);

        assertThat(reply.status()).isEqualTo(400);
        assertThat(reply.text()).startsWith(reason);
    }

    @Test
    void onlyTheModeratorHasTheSettings() {
        assertThat(DEMO.as(Cast.PLAYER_1).tryTyping("/settings show").status()).isEqualTo(403);
        moderator.type("  SETTINGS  Show ");
        await(Cast.MODERATOR, "Settings of this server", Duration.ZERO);
    }

    @Test
    void commandsAreDescribedInTheVisitorsLanguage() throws IOException {
        var reply = Tab.replyTo(new Tab(DEMO.address(), Cast.PLAYER_1, "es").open("commands"));
        var spanish = Languages.bundled().find("es").orElseThrow();

        assertThat(reply.text())
                .contains(
                        spanish.say("command.puzzle"),
                        spanish.say("command.settings.marks.x"),
                        spanish.say("level.hard"),
                        spanish.say("command.menu"));
    }

    @Test
    void anOversizedOrBrokenRequestIsToldSo() {
        assertThat(moderator.tryTyping("x".repeat(Exchange.LONGEST_BODY)))
                .isEqualTo(new Tab.Reply(413, "That is too long. A request can have 16 KB.\n"));
        assertThat(moderator.post("type", "{").status()).isEqualTo(400);
        assertThat(moderator.post("type", "[]").status()).isEqualTo(400);
        assertThat(DEMO.as(Cast.BOT).tryTyping("/help").status()).isEqualTo(404);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            /,                  localhost:1,               Accept: */*,                    200
            /,                  127.0.0.1:1,               Sec-Fetch-Site: cross-site,     200
            /choices,           127.0.0.1:1,               Origin: http://127.0.0.1:1,     200
            /,                  another.invalid,           Accept: */*,                    403
            /,                  localhost.another.invalid, Accept: */*,                    403
            /choices,           127.0.0.1:1,               Origin: http://another.invalid, 403
            /choices,           127.0.0.1:1,               Origin: http://127.0.0.1:2,     403
            /choices,           127.0.0.1:1,               Origin: null,                   403
            /choices,           127.0.0.1:1,               Sec-Fetch-Site: cross-site,     403
            /../lang/en.js,     127.0.0.1:1,               Accept: */*,                    404
            /as/player-1/en/type, 127.0.0.1:1,             Accept: */*,                    405
            """)
    void itAnswersOnlyItsOwnPage(String path, String host, String header, int status) throws IOException {
        try (var socket = new Socket(DEMO.address().getHost(), DEMO.address().getPort())) {
            socket.getOutputStream()
                    .write("GET %s HTTP/1.1\r\nHost: %s\r\n%s\r\n\r\n"
                            .formatted(path, host, header)
                            .getBytes(StandardCharsets.UTF_8));
            var head = new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8))
                    .lines()
                    .takeWhile(line -> !line.isEmpty())
                    .toList();

            assertThat(head.get(0)).startsWith("HTTP/1.1 " + status);
            assertThat(head).anyMatch(line -> line.contains("default-src 'none'"));
        }
    }

    @Test
    void tabsHaveABoundAndAClosedOneGivesUpItsPlace() throws IOException {
        var tabs = new ArrayList<HttpURLConnection>();
        try {
            for (int i = 0; i < Site.MOST_TABS; i++) {
                tabs.add(moderator.open("events"));
                assertThat(tabs.get(i).getResponseCode()).isEqualTo(200);
            }
            assertThat(Tab.replyTo(moderator.open("events")).status()).isEqualTo(503);
        } finally {
            tabs.forEach(HttpURLConnection::disconnect);
        }
        eventually(() -> {
            var another = moderator.open("events");
            assertThat(another.getResponseCode()).isEqualTo(200);
            another.disconnect();
        });
    }

    /** Lets time pass in steps, until the member sees a message with this in it. */
    private static JsonNode await(Cast member, String part, Duration step) {
        var found = new ArrayList<JsonNode>();
        eventually(() -> {
            CLOCK.advance(step);
            DEMO.seenBy(member).stream()
                    .filter(message -> message.toString().contains(part))
                    .forEach(found::add);
            assertThat(found).as(part).isNotEmpty();
        });
        return found.get(0);
    }
}
