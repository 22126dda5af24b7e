package tictactoe.e2e.host;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.lineWith;
import static tictactoe.e2e.Scenes.moderate;
import static tictactoe.e2e.Scenes.playInTurn;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.e2e.Scenes.stats;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.standin.Patience.eventually;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Channel;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

/**
 * Every release must carry on from a database that 0.2.0 wrote.
 *
 * <p>The jar of 0.2.0 played against the stand-in, was killed with much still to send, and then took a backup. The
 * JSON file beside it holds what each channel showed at that moment. Never make them again: they stand for what hosts
 * have. If this test fails, write a migration.
 */
class SecondReleaseTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    /** Everything that was owed is due by then, and the nonces of the posts in doubt still hold. */
    private static final Duration DOWNTIME = Duration.ofSeconds(10);

    private final Map<String, Channel> channels = new HashMap<>();
    private Member ada;
    private Member bo;
    private Member cy;
    private Member di;
    private Member eve;

    @BeforeEach
    void startWhereItWasKilled() throws IOException, InterruptedException {
        try (var json = fixture("json");
                var database = fixture("db")) {
            var left = DataObject.fromJson(json);
            BOT.startOverAt(Instant.parse(left.getString("killed_at")).plus(DOWNTIME));
            Files.copy(database, BOT.database());
            restore(left);
        }
        BOT.restart();
    }

    @Test
    void itsRecordsAndChoicesAreAsTheyWereLeft() {
        var channel = channels.get("finished");

        assertThat(stats(ada, channel)).contains("1720", "won 2, drawn 0, lost 0", "Puzzle streak: 1");
        assertThat(told(bo.command(channel, "leaderboard").send()).text())
                .contains(ada.mention(), bo.mention(), cy.mention(), di.mention(), eve.mention());
        assertThat(stats(cy, channel)).contains("Tournaments won: 1");
        assertThat(told(ada.command(channel, "difficulty").send()).text()).contains("hard");
        assertThat(told(ada.command(channel, "tictactoe").with("opponent", eve).send())
                        .text())
                .contains("not to be challenged");
        assertThat(lineWith("games in one channel", moderate(ada, channel, "show", Map.of())))
                .contains("7");
        var review = told(ada.press(first("finished"), "Review"));
        eventually(() -> assertThat(review.text()).contains(" of 5"));
    }

    @Test
    void noRowIsLostOrDamaged() {
        awaitEverythingOwed();
        BOT.stop();

        try (var handle = Jdbi.open("jdbc:sqlite:" + BOT.database())) {
            assertThat(handle.select("PRAGMA integrity_check")
                            .mapTo(String.class)
                            .list())
                    .containsExactly("ok");
            assertThat(handle.select("PRAGMA foreign_key_check").mapToMap().list())
                    .isEmpty();
            assertThat(handle.select("SELECT live FROM games WHERE damaged IS NULL")
                            .mapTo(Integer.class)
                            .list())
                    .hasSize(17)
                    .filteredOn(live -> live == 1)
                    .hasSize(12);
        }
    }

    @Test
    void itsGamesAgainstTheBotPlayOn() {
        var classic = first("bot-3x3");
        var ultimate = first("bot-ultimate");

        ada.play(classic, 2);
        ada.play(ultimate, 5);

        eventually(() -> assertThat(classic.board()).isEqualTo("xxo.o...."));
        eventually(() -> assertThat(ultimate.marks()).isEqualTo(4));
        assertThat(ultimate.text()).contains("medium");
    }

    @Test
    void itsGamesBetweenMembersPlayOnByTheirBoardsRules() {
        cy.play(first("duel-4x4"), 4);
        cy.play(first("duel-5x5"), 10);
        cy.play(first("duel-misere"), 3);
        cy.play(first("duel-vanishing"), 5);

        assertWon(first("duel-4x4"), cy);
        assertWon(first("duel-5x5"), cy);
        assertWon(first("duel-misere"), di);
        assertThat(first("duel-vanishing").board()).isEqualTo(".o.oxx.xo");
    }

    @Test
    void itsWaitingChallengeCanBeAccepted() {
        var game = first("challenge");

        di.press(game, "Accept");

        playInTurn(game, cy, di, 5, 1);
    }

    @Test
    void aMoveThatWasNeverShownAppearsAndIsAnswered() {
        var game = first("move-unshown");

        eventually(() -> assertThat(game.board()).isEqualTo("xx.o....."));

        playInTurn(game, di, cy, 5, 3);
        assertWon(game, cy);
    }

    @Test
    void itsTournamentKeepsItsPointsItsGameAndWhoeverWasWaiting() {
        var messages = messages("tournament");
        var standings = messages.get(0);

        cy.play(messages.get(2), 3);
        var next = posted(bo.press(messages.get(1), "Next game"));

        assertThat(next.pinged()).containsExactly(eve.mention());
        eventually(() -> {
            BOT.clock().advance(Duration.ofMillis(100));
            assertThat(standings.text()).contains(ada.mention() + " **2**", cy.mention() + " **2**");
        });
    }

    @Test
    void itsRemindersGoWithTheirTurns() {
        awaitEverythingOwed();

        for (var name : List.of("reminder", "reminder-in-doubt")) {
            bo.play(first(name), 5);
            eventually(() -> assertThat(messages(name)).containsExactly(first(name)));
        }
    }

    @Test
    void everythingThatItOwedIsMadeOnceAndNotAgainAfterARestart() {
        awaitEverythingOwed();
        var made = posts();

        BOT.stop();
        restartSweepAndStop();
        assertEverythingOwedIsMadeOnce();

        BOT.clock().advance(Duration.ofMinutes(3));
        channels.values().forEach(Channel::forgetNonces);
        restartSweepAndStop();
        assertThat(posts()).isEqualTo(made);
    }

    private void awaitEverythingOwed() {
        eventually(this::assertEverythingOwedIsMadeOnce);
    }

    /** Of the two posts in doubt, the reminder had landed and the podium had not. */
    private void assertEverythingOwedIsMadeOnce() {
        assertThat(onlyPost("reminder", 1).pinged()).containsExactly(bo.mention());
        for (var name : List.of("reminder", "reminder-in-doubt")) {
            assertThat(onlyPost(name, 1).text())
                    .contains(bo.mention(), "your move", "/" + first(name).id());
        }
        assertThat(messages("reminder-retracted")).extracting(Message::board).containsExactly("x...o....");

        assertThat(onlyPost("podium", 3).text()).contains("🥇 " + cy.mention() + " **4**");
        assertThat(onlyPost("podium-in-doubt", 2).text()).contains("🥇 " + di.mention() + " **2**");
        assertThat(List.of(first("podium"), first("podium-in-doubt")))
                .allSatisfy(standings -> assertThat(standings.text()).contains("final standings"));

        assertThat(onlyPost("daily", 0).text()).contains("Daily puzzle", "2027-01-01");

        assertThat(messages("tournament")).hasSize(3);
        assertThat(first("tournament").text()).contains(ada.mention() + " **2**");
        assertThat(messages("move-unshown")).extracting(Message::board).containsExactly("xx.o.....");
    }

    /** A new guild's daily post shows that the sweep has run, and stopping shows what was still on its way. */
    private void restartSweepAndStop() {
        BOT.restart();
        var elsewhere = BOT.discord().guild().channel();
        elsewhere.postedAfter(() -> moderate(ada, elsewhere, "puzzle", Map.of("channel", elsewhere)));
        BOT.stop();
    }

    /** The messages of the channels that were owed a post. In the others, time brings new reminders. */
    private List<Message> posts() {
        return Stream.of("reminder", "reminder-in-doubt", "podium", "podium-in-doubt", "daily")
                .flatMap(name -> messages(name).stream())
                .toList();
    }

    /** The one message that follows so many boards and standings. */
    private Message onlyPost(String channel, int earlier) {
        var messages = messages(channel);
        assertThat(messages).as(channel).hasSize(earlier + 1);
        return messages.get(earlier);
    }

    private static void assertWon(Message game, Member winner) {
        assertThat(game.text()).containsPattern("\\*\\*" + winner.mention() + " \\S+ wins");
    }

    private Message first(String channel) {
        return messages(channel).get(0);
    }

    private List<Message> messages(String channel) {
        return channels.get(channel).messages();
    }

    private void restore(DataObject left) {
        var guild = BOT.discord().guildWithId(left.getLong("guild"));
        var byName = left.getObject("channels");
        for (var name : byName.keys()) {
            var stored = byName.getObject(name);
            var channel = guild.channelWithId(stored.getLong("id"));
            stored.getArray("messages").stream(DataArray::getObject).forEach(channel::restore);
            channels.put(name, channel);
        }
        ada = member(left, "ada");
        bo = member(left, "bo");
        cy = member(left, "cy");
        di = member(left, "di");
        eve = member(left, "eve");
    }

    private static Member member(DataObject left, String name) {
        long id = left.getObject("members").getLong(name);
        return new Member(BOT.discord(), id, name, "en-US", List.of(), Member.Standing.ORDINARY);
    }

    private static InputStream fixture(String extension) {
        return SecondReleaseTest.class.getResourceAsStream("/tictactoe/storage/release-0.2.0." + extension);
    }
}
