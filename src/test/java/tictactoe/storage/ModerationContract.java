package tictactoe.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.CAROL;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.VENUE;
import static tictactoe.game.Fixtures.againstBot;

import java.time.Duration;
import java.time.YearMonth;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tictactoe.common.Venue;
import tictactoe.feature.Leaderboard;
import tictactoe.feature.puzzle.DailyPost;
import tictactoe.feature.records.Stats;
import tictactoe.game.Match;
import tictactoe.game.RatingChange;
import tictactoe.game.Score;
import tictactoe.lineup.Level;
import tictactoe.policy.GuildStore;
import tictactoe.rules.Variant;

/** Denying a member, and clearing records. */
abstract class ModerationContract extends DatabaseContract {

    @BeforeEach
    void putAliceAndBobOnEveryTableOfTwoGuilds() {
        for (Venue venue : List.of(VENUE, ELSEWHERE)) {
            wonByAlice(venue);
            store(venue, win(BOB, CAROL));
            store(venue, againstBot(Level.EASY, 0, 3, 1, 4, 2));
        }
        for (long member : List.of(ALICE, BOB)) {
            solve(member, ELSEWHERE, TODAY.minusDays(2));
            solve(member, VENUE, TODAY.minusDays(1));
        }
    }

    @Test
    void aDeniedMemberIsOffThatGuildsTablesUntilAllowedAgain() {
        List<Leaderboard<?>> before = tables(GUILD);
        setAllowed(ALICE, false);
        assertAliceIsOffAndBobLeads();
        setAllowed(ALICE, true);
        assertThat(tables(GUILD)).isEqualTo(before);
    }

    @Test
    void clearingOneMemberLeavesEveryoneElse() {
        Stats bobs = statsOf(BOB);
        erasure.records(GUILD, Optional.of(ALICE));
        assertAliceIsOffAndBobLeads();
        assertThat(statsOf(ALICE).isEmpty()).isTrue();
        assertThat(tournaments.titles(GUILD, ALICE)).isZero();
        assertThat(statsOf(BOB)).isEqualTo(bobs);
        assertThat(statsOf(CAROL).againstCaller()).isEqualTo(new Score(0, 0, 1));
    }

    @Test
    void clearingAGuildLeavesOtherGuildsAndWhatIsNoRecordOfIts() {
        List<Leaderboard<?>> elsewhere = tables(ELSEWHERE.guild());
        puzzles.postIn(VENUE, TODAY);
        setAllowed(CAROL, false);
        erasure.records(GUILD, Optional.empty());
        assertThat(tables(GUILD)).allMatch(table -> table.places().isEmpty());
        assertThat(List.of(ALICE, BOB, CAROL))
                .allMatch(member -> statsOf(member).isEmpty());
        assertThat(tournaments.titles(GUILD, ALICE)).isZero();
        assertThat(puzzles.dailyPost(GUILD, TODAY)).isEqualTo(new DailyPost(TODAY, List.of(), 0, 0));
        assertThat(tables(ELSEWHERE.guild())).isEqualTo(elsewhere);
        assertThat(puzzles.progress(ALICE).streak().length()).isEqualTo(2);
        assertThat(puzzles.channel(GUILD)).contains(VENUE.channel());
        assertThat(new GuildStore(database).choices(GUILD).deniedMembers()).containsExactly(CAROL);
    }

    @Test
    void laterGamesCountFromNothingUntilTheNextClearing() {
        erasure.records(GUILD, Optional.empty());
        Match next = store(win(ALICE, BOB, Variant.CLASSIC, clock.instant().plusSeconds(1)));
        assertThat(next.ratings().values()).extracting(RatingChange::before).containsExactly(1500, 1500);
        assertThat(statsOf(ALICE).againstCaller()).isEqualTo(new Score(1, 0, 0));
        clock.advance(Duration.ofSeconds(2));
        erasure.records(GUILD, Optional.empty());
        assertThat(statsOf(ALICE).isEmpty()).isTrue();
    }

    @Test
    void moderatorsCanClearAtTheSameMoment() {
        IntStream.range(0, 24).parallel().forEach(press -> erasure.records(GUILD, Optional.empty()));
        assertThat(statsOf(ALICE).isEmpty()).isTrue();
        assertThat(database.upSince()).isPresent();
    }

    private void assertAliceIsOffAndBobLeads() {
        assertThat(tables(GUILD)).allSatisfy(table -> {
            assertThat(table.caller()).isEmpty();
            assertThat(table.places().stream().map(place -> place.member()))
                    .startsWith(BOB)
                    .doesNotContain(ALICE);
        });
        assertThat(records.monthLeader(GUILD, Variant.CLASSIC, YearMonth.from(TODAY)))
                .contains(BOB);
        assertThat(puzzles.dailyPost(GUILD, TODAY).solvers()).containsExactly(BOB);
        assertThat(tables(ELSEWHERE.guild())).allMatch(table -> table.caller().isPresent());
    }

    /** As Alice sees them. */
    private List<Leaderboard<?>> tables(long guild) {
        Leaderboard.Query query = new Leaderboard.Query(guild, 0, ALICE, START);
        return List.of(
                records.ratings(Variant.CLASSIC, query),
                records.month(Variant.CLASSIC, YearMonth.from(TODAY), query),
                puzzles.streaks(query));
    }
}
