package tictactoe.feature;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.CAROL;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.VENUE;
import static tictactoe.game.Fixtures.againstBot;

import java.time.Clock;
import java.time.Duration;
import java.time.YearMonth;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tictactoe.common.Venue;
import tictactoe.feature.puzzle.PuzzleFixture;
import tictactoe.feature.records.RecordsFixture;
import tictactoe.feature.tournament.TournamentFixture;
import tictactoe.game.Match;
import tictactoe.game.RatingChange;
import tictactoe.game.Score;
import tictactoe.lineup.Level;
import tictactoe.policy.GuildStore;
import tictactoe.rules.Variant;
import tictactoe.storage.DatabaseContract;

/** Denying a member, and clearing records. */
class ModerationStoreTest extends DatabaseContract {

    private RecordsFixture records;
    private PuzzleFixture puzzles;
    private TournamentFixture tournaments;

    @BeforeEach
    void putAliceAndBobOnEveryTableOfTwoGuilds() {
        records = new RecordsFixture(database);
        puzzles = new PuzzleFixture(database);
        tournaments = new TournamentFixture(database, matches);
        for (Venue venue : List.of(VENUE, ELSEWHERE)) {
            tournaments.letAliceWinOne(venue);
            store(venue, win(BOB, CAROL));
            store(venue, againstBot(Level.EASY, 0, 3, 1, 4, 2));
        }
        for (long member : List.of(ALICE, BOB)) {
            puzzles.solve(member, ELSEWHERE, TODAY.minusDays(2));
            puzzles.solve(member, VENUE, TODAY.minusDays(1));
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
        Object bobs = records.snapshotOf(BOB);
        erasure.records(GUILD, Optional.of(ALICE));
        assertAliceIsOffAndBobLeads();
        assertThat(records.hasNothingOn(ALICE)).isTrue();
        assertThat(tournaments.titles(GUILD, ALICE)).isZero();
        assertThat(records.snapshotOf(BOB)).isEqualTo(bobs);
        assertThat(records.scoreAgainstBob(CAROL)).isEqualTo(new Score(0, 0, 1));
    }

    @Test
    void clearingAGuildLeavesOtherGuildsAndWhatIsNoRecordOfIts() {
        List<Leaderboard<?>> elsewhere = tables(ELSEWHERE.guild());
        puzzles.postIn(VENUE, TODAY);
        setAllowed(CAROL, false);
        erasure.records(GUILD, Optional.empty());
        assertThat(tables(GUILD)).allMatch(table -> table.places().isEmpty());
        assertThat(List.of(ALICE, BOB, CAROL)).allMatch(records::hasNothingOn);
        assertThat(tournaments.titles(GUILD, ALICE)).isZero();
        puzzles.assertPostTellsOfNobody(GUILD, TODAY);
        assertThat(tables(ELSEWHERE.guild())).isEqualTo(elsewhere);
        assertThat(puzzles.streakOf(ALICE)).isEqualTo(2);
        assertThat(puzzles.channel(GUILD)).contains(VENUE.channel());
        assertThat(new GuildStore(database).choices(GUILD).deniedMembers()).containsExactly(CAROL);
    }

    @Test
    void laterGamesCountFromNothingUntilTheNextClearing() {
        erasure.records(GUILD, Optional.empty());
        Match next = store(win(ALICE, BOB, Variant.CLASSIC, clock.instant().plusSeconds(1)));
        assertThat(next.ratings().values()).extracting(RatingChange::before).containsExactly(1500, 1500);
        assertThat(records.scoreAgainstBob(ALICE)).isEqualTo(new Score(1, 0, 0));
        clock.advance(Duration.ofSeconds(2));
        erasure.records(GUILD, Optional.empty());
        assertThat(records.hasNothingOn(ALICE)).isTrue();
    }

    @Test
    void moderatorsCanClearAtTheSameMoment() {
        IntStream.range(0, 24).parallel().forEach(press -> erasure.records(GUILD, Optional.empty()));
        assertThat(records.hasNothingOn(ALICE)).isTrue();
        assertThat(database.upSince()).isPresent();
    }

    private void assertAliceIsOffAndBobLeads() {
        assertThat(tables(GUILD)).allSatisfy(table -> {
            assertThat(table.caller()).isEmpty();
            assertThat(table.places().stream().map(place -> place.member()))
                    .startsWith(BOB)
                    .doesNotContain(ALICE);
        });
        assertThat(records.monthLeaders(YearMonth.from(TODAY))).containsExactly(BOB);
        assertThat(puzzles.solversNamed(GUILD, TODAY)).containsExactly(BOB);
        assertThat(tables(ELSEWHERE.guild())).allMatch(table -> table.caller().isPresent());
    }

    /** As Alice sees them. */
    private List<Leaderboard<?>> tables(long guild) {
        Leaderboard.Query query = new Leaderboard.Query(guild, 0, ALICE, START, new RecentCounts(Clock.systemUTC()));
        return List.of(records.ratings(query), records.month(YearMonth.from(TODAY), query), puzzles.streaks(query));
    }
}
