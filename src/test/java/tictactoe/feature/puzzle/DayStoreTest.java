package tictactoe.feature.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.VENUE;

import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.feature.Leaderboard;
import tictactoe.feature.RecentCounts;
import tictactoe.storage.DatabaseContract;

/** Days on which the bot was down, and days that a wrong clock stored before they had come. */
class DayStoreTest extends DatabaseContract {
    private PuzzleStore puzzles;
    private DailyPostStore posts;
    private DayStore days;

    @BeforeEach
    void openPuzzles() {
        puzzles = new PuzzleStore(database);
        posts = new DailyPostStore(database);
        days = new DayStore(database);
    }

    @Test
    void streaksCountAsIfTheDaysOfDowntimeHadNotBeen() {
        Random random = new Random(1);
        StringBuilder diary = new StringBuilder("..");
        LocalDate day = TODAY;
        for (int run = 0; run < 150; run++) {
            int expected =
                    diary.substring(diary.lastIndexOf("..")).replace(".", "").length();
            // As in the first second of a run, before the day is noted.
            assertThat(posts.dailyPost(GUILD, day).streak()).as("%s", day).isEqualTo(expected);
            assertThat(tableOn(day)).isEqualTo(expected == 0 ? List.of() : List.of(expected));
            boolean solves = random.nextInt(3) > 0;
            diary.append(solves ? 's' : '.');
            if (solves) {
                solve(ALICE, day);
            }
            days.noteUp(day);
            day = day.plusDays(random.nextBoolean() ? 1 : 1 + random.nextInt(200));
        }
        assertThat(puzzles.upDays().noted()).hasSize(UpDays.KEPT + 1);
    }

    @Test
    void aDayIsUpIfAnyProcessWas() {
        days.noteUp(TODAY);
        solve(ALICE, TODAY);
        IntStream.range(0, 12)
                .parallel()
                .forEach(process -> new DayStore(database).noteUp(TODAY.plusDays(process % 3)));
        days.noteUp(TODAY.plusDays(9));

        assertThat(tableOn(TODAY.plusDays(9))).isEmpty();
    }

    @Test
    void daysBeforeTheFirstThatIsNotedCountAsUp() {
        solve(ALICE, TODAY.minusDays(2));
        solve(BOB, TODAY.minusDays(1));
        days.noteUp(TODAY);

        assertThat(puzzles.streaks(queryOn(TODAY.plusDays(30))).places())
                .map(place -> List.of(place.member(), place.entry().streak()))
                .containsExactly(List.of(BOB, 1));
    }

    @Test
    void thePostRestsAfterSevenDaysOnWhichTheBotWasUp() {
        posts.postIn(VENUE, TODAY);
        for (int day : List.of(0, 1, 2, 40, 41, 50, 90, 91, 92)) {
            days.noteUp(TODAY.plusDays(day));
            posts.post(GUILD, TODAY.plusDays(day));
        }

        assertThat(noticesDue("puzzle"))
                .map(notice -> notice.number() - (int) TODAY.toEpochDay())
                .containsExactlyInAnyOrder(0, 1, 2, 40, 41, 50, 90);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void todaysSolveAddsToAStreakThatIsDatedInTheFuture(boolean mended) {
        solve(ALICE, TODAY.plusDays(400));
        solve(ALICE, TODAY.plusDays(401));
        if (mended) {
            days.mendFuture(TODAY);
        }

        solve(ALICE, TODAY);

        assertThat(puzzles.progress(ALICE)).isEqualTo(new PuzzleProgress(TODAY, 0, true, new Streak(3, TODAY), 3));
        assertThat(posts.dailyPost(GUILD, TODAY.plusDays(1)).streak()).isEqualTo(3);
    }

    @Test
    void aMendedStreakCanEndAndAMendedPostIsDueAndCanRest() {
        LocalDate future = TODAY.plusDays(400);
        posts.postIn(VENUE, future);
        posts.post(GUILD, future);
        solve(ALICE, future);

        days.mendFuture(TODAY);

        assertThat(tableOn(TODAY.plusDays(1))).containsExactly(1);
        assertThat(tableOn(TODAY.plusDays(2))).isEmpty();
        assertThat(posts.dailyPost(GUILD, TODAY.plusDays(2)).streak()).isZero();
        assertThat(posts.due(dueBy(PuzzleCalendar.endOf(TODAY).minusMillis(1)))).hasSize(1);
        posts.post(GUILD, TODAY.plusDays(8));
        assertThat(posts.due(dueBy(PuzzleCalendar.endOf(future)))).isEmpty();
    }

    @Test
    void mendingLeavesTodayAlone() {
        posts.postIn(VENUE, TODAY);
        posts.post(GUILD, TODAY);
        solve(ALICE, TODAY);
        PuzzleProgress before = puzzles.progress(ALICE);

        days.mendFuture(TODAY);

        assertThat(puzzles.progress(ALICE)).isEqualTo(before);
        assertThat(posts.due(dueBy(PuzzleCalendar.endOf(TODAY).minusMillis(1)))).isEmpty();
    }

    @Test
    void ofManyClaimsToShareADaysResultOneSucceeds() {
        solve(ALICE, TODAY);
        assertThat(IntStream.range(0, 20)
                        .parallel()
                        .filter(click -> puzzles.claimShare(ALICE, TODAY))
                        .count())
                .isOne();

        solve(ALICE, TODAY.plusDays(1));
        assertThat(puzzles.claimShare(ALICE, TODAY.plusDays(1))).isTrue();
        puzzles.releaseShare(ALICE, TODAY);
        assertThat(puzzles.claimShare(ALICE, TODAY.plusDays(1))).isFalse();
    }

    private List<Integer> tableOn(LocalDate day) {
        return puzzles.streaks(queryOn(day)).places().stream()
                .map(place -> place.entry().streak())
                .toList();
    }

    private static Leaderboard.Query queryOn(LocalDate day) {
        return new Leaderboard.Query(
                GUILD, 0, ALICE, PuzzleCalendar.endOf(day).minusMillis(1), new RecentCounts(Clock.systemUTC()));
    }

    private void solve(long member, LocalDate day) {
        new PuzzleFixture(database).solve(member, VENUE, day);
    }
}
