package tictactoe.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.moderate;
import static tictactoe.e2e.Scenes.pair;
import static tictactoe.e2e.Scenes.playInTurn;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.e2e.Scenes.tournament;
import static tictactoe.standin.Patience.eventually;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.e2e.RunningBot;
import tictactoe.platform.db.Backup;
import tictactoe.platform.db.Restore;
import tictactoe.platform.discord.Markup;
import tictactoe.rules.Variant;
import tictactoe.standin.Answer;
import tictactoe.standin.Channel;
import tictactoe.standin.Faults;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

class GameNightTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Guild guild = BOT.discord().guild();
    private final Channel channel = guild.channel();
    private final Member ada = BOT.discord().member("ada");
    private final Member bo = BOT.discord().member("bo");
    private final Member cy = BOT.discord().member("cy");

    @Test
    void thoseWhoSignedUpArePingedOnceAndPairedOnlyWhenTheyAsk() {
        var sheet = posted(plan("3d 4h"));
        assertThat(sheet.text()).contains(Markup.moment(BOT.clock().instant().plus(Duration.ofHours(76))));
        Stream.of(ada, bo, bo, cy).forEach(member -> told(member.press(sheet, "Join")));
        told(cy.press(sheet, "Leave"));
        BOT.catchUp(channel);
        assertThat(sheet.text()).contains("Signed up: 2");
        var staleJoin = sheet.button("Join");

        BOT.letTimePass(Duration.ofHours(76));
        var call = awaitPing();
        BOT.catchUp(channel);

        assertThat(channel.messages())
                .hasSize(3)
                .flatMap(Message::pinged)
                .containsExactlyInAnyOrder(ada.mention(), bo.mention());
        assertThat(sheet.text()).contains("It has started");
        assertThat(told(ada.press(call, "Join")).text()).contains("waiting");
        assertThat(posted(cy.click(sheet, staleJoin)).text()).contains("Tournament game");
    }

    @Test
    void aFullListTakesNoMoreAndIsCalledInSeveralMessages() {
        var sheet = posted(plan("1h"));
        try (var handle = Jdbi.open("jdbc:sqlite:" + BOT.database())) {
            handle.execute("""
                    WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 255)
                    INSERT INTO signed_up (sign_up_id, member_id)
                    SELECT id, 9000000000000000000 + n FROM sign_ups, numbers WHERE channel_id = ?""", channel.id());
        }
        bo.press(sheet, "Join");
        assertThat(told(cy.press(sheet, "Join")).text()).contains("is full");
        assertThat(told(bo.press(sheet, "Join")).text()).contains("are signed up");

        BOT.letTimePass(Duration.ofHours(1));
        awaitPing();
        BOT.catchUp(channel);

        assertThat(channel.messages())
                .flatMap(Message::pinged)
                .hasSize(256)
                .doesNotHaveDuplicates()
                .contains(bo.mention());
    }

    @Test
    void aBadStartOrASecondSignUpChangesNothing() {
        assertThat(assertRefused(channel, () -> plan("soon")).text()).contains("cannot read", "`3d 4h`");
        assertThat(assertRefused(channel, () -> plan("8d")).text()).contains("a week");
        var sheet = posted(plan("2h"));
        BOT.catchUp(channel);

        assertThat(assertRefused(channel, () -> plan("3h")).text()).contains("already", "/" + sheet.id());
    }

    @Test
    void itWaitsForTheRunningTournament() {
        var sheet = posted(plan("1m"));
        bo.press(sheet, "Join");
        var running = tournament(cy, channel, Variant.CLASSIC);
        BOT.letTimePass(Duration.ofMinutes(2));
        await(() -> sheet.text().contains("as soon as"));

        cy.press(running, "End");

        assertThat(awaitPing().pinged()).containsExactly(bo.mention());
    }

    @Test
    void onlyItsOpenerOrAModeratorCallsItOff() {
        var sheet = posted(plan("2h"));
        var join = sheet.button("Join");
        assertThat(told(bo.press(sheet, "Call off")).text()).contains("Only the member");

        ada.press(told(ada.press(sheet, "Call off")), "Confirm");
        assertThat(told(bo.click(sheet, join)).text()).contains("called off");

        var next = posted(plan("2h"));
        moderate(cy, channel, "end-games", Map.of());
        BOT.catchUp(channel);
        assertThat(List.of(sheet, next))
                .allMatch(off ->
                        off.text().contains("called off") && off.controls().isEmpty());
    }

    @Test
    void aDeniedMemberCannotSignUpAndADeletedSignUpComesBack() {
        var sheet = posted(plan("2h"));
        moderate(ada, channel, "member", Map.of("member", cy, "allow", false));
        assertThat(told(cy.press(sheet, "Join")).text()).doesNotContain("signed up");
        bo.press(sheet, "Join");
        sheet.delete();

        await(() ->
                channel.messages().stream().anyMatch(message -> message.text().contains("Signed up: 1")));
    }

    @Test
    void oneWhoseChannelWentUnheardOfNeverStarts() {
        bo.press(posted(plan("2h")), "Join");
        BOT.catchUp(channel);
        channel.deleteUnannounced();
        BOT.letTimePass(Duration.ofHours(2));

        try (var handle = Jdbi.open("jdbc:sqlite:" + BOT.database())) {
            await(() -> handle.select("SELECT status FROM sign_ups WHERE channel_id = ?", channel.id())
                    .mapTo(String.class)
                    .one()
                    .equals("called-off"));
        }
    }

    @Test
    void oneInAThreadThatHasBeenArchivedStartsWithNoSecondSignUp() {
        var thread = guild.thread(channel);
        var sheet =
                posted(ada.command(thread, "tournament").with("starts-in", "2h").send());
        bo.press(sheet, "Join");
        BOT.catchUp(thread);
        BOT.discord().faults().refuse(Faults.CHANNEL_EDIT + thread.id(), 400, 50083);
        BOT.letTimePass(Duration.ofHours(2));

        await(() ->
                thread.messages().stream().anyMatch(message -> !message.pinged().isEmpty()));
        assertThat(thread.messages())
                .as("the sign-up, the standings and the call")
                .hasSize(3);
    }

    @Test
    void aPodiumOfDaysAgoOpensNextWeeksOnceAndNamesTheHolder() {
        Instant start = BOT.clock().instant();
        var standings = posted(ada.command(channel, "tournament")
                .with("board", "3x3")
                .with("minutes", 20)
                .send());
        playInTurn(pair(bo, cy, standings), bo, cy, 1, 4, 2, 5, 3);
        var podium = channel.postedAfter(() -> ada.press(standings, "End"));
        BOT.catchUp(channel);
        BOT.letTimePass(Duration.ofDays(5));
        var button = podium.button("Same time next week");

        assertThat(told(bo.click(podium, button)).text()).contains("Only the member");
        var sheet = posted(cy.as(Member.Standing.MANAGER).click(podium, button));
        assertThat(sheet.text())
                .contains(
                        "3x3",
                        "20 min",
                        "Title holder: " + bo.mention(),
                        Markup.moment(start.plus(Duration.ofDays(7))));
        told(ada.click(podium, button));
        await(() -> sheet.legibleMentions().contains(bo.mention())
                && !podium.controls().contains("Same time next week"));
        assertThat(sheet.pinged()).isEmpty();
    }

    @Test
    void aRestoreKeepsWhatIsToComeAndStartsNothingAgain(@TempDir Path folder) {
        String url = "jdbc:sqlite:" + BOT.database();
        var other = guild.channel();
        var later =
                posted(ada.command(other, "tournament").with("starts-in", "2d").send());
        bo.press(later, "Join");
        bo.press(posted(plan("5m")), "Join");
        BOT.catchUp(other);
        Backup.take(url, folder.resolve("backup.db"));
        BOT.letTimePass(Duration.ofMinutes(5));
        awaitPing();

        BOT.stop();
        new Restore(url, false, BOT.clock().instant(), line -> {}).fromFile(folder.resolve("backup.db"));
        BOT.restart();

        cy.press(later, "Join");
        await(() -> later.text().contains("Signed up: 2"));
        assertThat(channel.messages()).flatMap(Message::pinged).containsExactly(bo.mention());
        posted(plan("5m"));
    }

    private Answer plan(String startsIn) {
        return ada.command(channel, "tournament").with("starts-in", startsIn).send();
    }

    private Message awaitPing() {
        Supplier<Optional<Message>> ping = () -> channel.messages().stream()
                .filter(message -> !message.pinged().isEmpty())
                .findFirst();
        await(() -> ping.get().isPresent());
        return ping.get().orElseThrow();
    }

    /** Changes are gathered for some seconds, so time must pass meanwhile. */
    private static void await(BooleanSupplier condition) {
        eventually(() -> {
            BOT.clock().advance(Duration.ofMillis(100));
            assertThat(condition.getAsBoolean()).isTrue();
        });
    }
}
