package tictactoe.e2e.community;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.beat;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.duelOn;
import static tictactoe.e2e.Scenes.moderate;
import static tictactoe.e2e.Scenes.openChallenge;
import static tictactoe.e2e.Scenes.playInTurn;
import static tictactoe.e2e.Scenes.playOut;
import static tictactoe.e2e.Scenes.puzzle;
import static tictactoe.e2e.Scenes.stats;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.standin.Patience.eventually;

import java.time.Duration;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.e2e.RunningBot;
import tictactoe.rules.Variant;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

class TablesTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");
    private final Member cy = discord.member("cy");

    @Test
    void aMonthCountsThreeGamesADayForAPairAndNamesItsWinnerAfterwards() {
        passTo(YearMonth.from(today()).plusMonths(1).atEndOfMonth());
        for (int game = 0; game < 4; game++) {
            beat(ada, bo, channel);
        }
        assertThat(table("month").text()).contains(ada.mention() + " **6**");

        passTo(today().plusDays(1));

        assertThat(table("month").text()).contains("Last month's winner: " + ada.mention(), "Nobody has scored");
    }

    @Test
    void equalPointsShareTheFirstPlaceAndTheTitle() {
        beat(ada, cy, channel);
        beat(bo, cy, channel);
        assertThat(table("month").text()).contains("**1.** " + ada.mention(), "**1.** " + bo.mention());

        passTo(YearMonth.from(today()).plusMonths(1).atDay(1));

        assertThat(table("month").text()).contains("Last month's winner: " + ada.mention() + ", " + bo.mention());
    }

    @Test
    void theRatingTableSaysWhyANewcomerComesLast() {
        for (int game = 0; game < 5; game++) {
            beat(ada, bo, channel);
        }
        beat(cy, ada, channel);

        var text = table("rating").text();

        assertThat(text).contains("**3.** " + cy.mention(), "Your place: **3**", "under 5 rated games", "90 days");
        assertThat(text).containsOnlyOnce("rated games: ").containsSubsequence(cy.mention(), "rated games: 1/5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"leaderboard", "stats"})
    void whatIsSharedIsLegibleAndPingsNobody(String command) {
        beat(ada, bo, channel);
        var own = told(ada.command(channel, command).send());

        var shared = channel.postedAfter(() -> ada.press(own, "Share"));

        eventually(() -> assertThat(shared.legibleMentions()).contains(ada.mention()));
        assertThat(shared.pinged()).isEmpty();
        assertThat(shared.text()).doesNotContain("Your place");
    }

    @Test
    void aDeniedMemberIsOffTheTablesUntilAllowedAgain() {
        beat(ada, bo, channel);

        allow(ada, false);
        assertThat(table("rating").text() + table("month").text()).doesNotContain(ada.mention());

        allow(ada, true);
        assertThat(table("rating").text()).contains("**1.** " + ada.mention());
        assertThat(table("month").text()).contains("**1.** " + ada.mention());
    }

    @Test
    void aDenialBindsStartingAndAcceptingAndOutlivesForgetAndReset() {
        allow(ada, false);
        ada.press(told(ada.command(channel, "preferences forget").send()), "Confirm");
        cy.as(Member.Standing.MANAGER).press(moderate(cy, channel, "reset", Map.of()), "Confirm");
        var open = openChallenge(bo, channel);

        assertRefused(channel, () -> ada.command(channel, "tictactoe").send());
        assertRefused(channel, () -> ada.press(open, "Accept"));
        botGame(ada, discord.guild().channel());
    }

    @Test
    void recordsAreClearedOnlyOnAModeratorsConfirmation() {
        beat(ada, bo, channel);
        var question = moderate(cy, channel, "clear-records", Map.of());
        told(cy.press(question, "Confirm"));
        assertThat(table("rating").text()).contains(ada.mention());

        cy.as(Member.Standing.MANAGER).press(question, "Confirm");

        assertThat(table("rating").text() + table("month").text()).doesNotContain(ada.mention(), bo.mention());
    }

    @Test
    void oneMembersRecordsAreClearedOnThisServerAlone() {
        var elsewhere = discord.guild().channel();
        beat(ada, bo, channel);
        beat(ada, bo, elsewhere);

        cy.as(Member.Standing.MANAGER).press(moderate(cy, channel, "clear-records", Map.of("member", ada)), "Confirm");

        assertThat(table("rating").text()).contains(bo.mention()).doesNotContain(ada.mention());
        assertThat(stats(ada, elsewhere)).contains("won 1");
    }

    @Test
    void forgettingIsNoEscapeFromALoss() {
        duel(ada, bo, channel, 1, 4, 2);

        bo.press(told(bo.command(channel, "preferences forget").send()), "Confirm");

        eventually(() -> assertThat(stats(ada, channel)).contains("won 1", "Rating"));
    }

    @Test
    void aCategoryCoversItsChannelsAndTheirThreads() {
        var games = guild.category();
        var inside = guild.channelIn(games);

        var answer = moderate(cy, channel, "channel", Map.of("channel", games, "allow", true));

        assertThat(answer.text()).contains("only in " + games.mention());
        botGame(ada, inside);
        botGame(ada, guild.thread(inside));
        assertRefused(channel, () -> ada.command(channel, "tictactoe").send());
    }

    private void allow(Member member, boolean allowed) {
        moderate(cy, channel, "member", Map.of("member", member, "allow", allowed));
    }

    private Message table(String name) {
        return told(cy.command(channel, "leaderboard").with("table", name).send());
    }

    private static LocalDate today() {
        return LocalDate.now(BOT.clock());
    }

    private static void passTo(LocalDate day) {
        BOT.letTimePass(Duration.between(
                BOT.clock().instant(), day.atStartOfDay(ZoneOffset.UTC).toInstant()));
    }

    @Test
    void bareItOpensOnTheReadersLastBoardOrElseWhereThereAreMembers() {
        assertThat(bare(cy).chosen()).containsExactly("rating", "3x3");

        playInTurn(duelOn(Variant.MISERE, ada, bo, channel), ada, bo, 1, 4, 2, 5, 3);
        assertThat(bare(cy).chosen()).containsExactly("rating", "misere");
        assertThat(table("month").text()).contains("misere", bo.mention());

        beat(ada, cy, channel);
        assertThat(bare(ada).chosen()).containsExactly("rating", "3x3");
        assertThat(bare(bo).chosen()).containsExactly("rating", "misere");
    }

    @Test
    void bareItOpensOnTheStreaksWhereOnlyTheyHaveMembers() {
        playOut(ada, puzzle(ada, channel), today());

        assertThat(bare(cy).chosen()).containsExactly("puzzles");
    }

    @Test
    void eachMenuKeepsTheOthersChoiceEvenOnAnEmptyTable() {
        beat(ada, bo, channel);
        var table = bare(cy);

        cy.pick(table, "5x5");
        cy.pick(table, "puzzles");
        cy.pick(table, "month");
        assertThat(table.chosen()).containsExactly("month", "5x5");
        assertThat(table.controls()).isEmpty();

        cy.pick(table, "3x3");
        assertThat(table.text()).contains("Points of", ada.mention());
        assertThat(channel.postedAfter(() -> cy.press(table, "Share")).entries())
                .isEmpty();
    }

    private Message bare(Member reader) {
        return told(reader.command(channel, "leaderboard").send());
    }
}
