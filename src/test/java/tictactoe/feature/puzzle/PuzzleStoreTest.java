package tictactoe.feature.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.CAROL;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.VENUE;

import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tictactoe.common.Venue;
import tictactoe.feature.Leaderboard;
import tictactoe.feature.Leaderboard.Place;
import tictactoe.feature.RecentCounts;
import tictactoe.platform.db.Due;
import tictactoe.platform.outbox.Notice;
import tictactoe.platform.outbox.OutboxStore.Book;
import tictactoe.storage.DatabaseContract;

/** Members' progress and streaks, and a guild's daily post. */
class PuzzleStoreTest extends DatabaseContract {
    private static final LocalDate TOMORROW = TODAY.plusDays(1);

    private PuzzleStore puzzles;
    private DailyPostStore posts;

    @BeforeEach
    void openPuzzles() {
        puzzles = new PuzzleStore(database);
        posts = new DailyPostStore(database);
    }

    @Test
    void progressBelongsToOneMemberOnEveryGuild() {
        PuzzleProgress progress = new PuzzleProgress(TOMORROW, 2, false, new Streak(7, TODAY), 4);
        puzzles.advance(ALICE, VENUE, TOMORROW, before -> progress);
        assertThat(puzzles.progress(ALICE)).isEqualTo(progress);
        assertThat(puzzles.advance(ALICE, ELSEWHERE, TOMORROW, before -> before))
                .isEqualTo(progress);
        assertThat(puzzles.progress(BOB)).isEqualTo(PuzzleProgress.NONE);
    }

    @Test
    void changesAtTheSameMomentFollowEachOther() {
        IntStream.range(0, 40)
                .parallel()
                .forEach(attempt -> puzzles.advance(
                        ALICE,
                        VENUE,
                        TOMORROW,
                        before -> new PuzzleProgress(TODAY, before.failed() + 1, false, Streak.NONE, 0)));
        assertThat(puzzles.progress(ALICE).failed()).isEqualTo(40);
    }

    @Test
    void aSolutionCountsOnceAndOnlyOnTheJoinedGuildWhereItWasFound() {
        Venue unjoined = new Venue(31, 9, false, "en-US");
        solve(ALICE, VENUE, TODAY);
        solve(ALICE, ELSEWHERE, TODAY);
        solve(BOB, unjoined, TODAY);
        puzzles.advance(CAROL, VENUE, TOMORROW, before -> new PuzzleProgress(TODAY, 3, false, Streak.NONE, 0));
        assertThat(posts.dailyPost(GUILD, TOMORROW))
                .isEqualTo(new DailyPost(TOMORROW, List.of(new DailyPost.Group(1, List.of(ALICE), 1)), 1));
        assertThat(List.of(ELSEWHERE, unjoined))
                .allSatisfy(venue -> assertThat(posts.dailyPost(venue.guild(), TOMORROW))
                        .isEqualTo(new DailyPost(TOMORROW, List.of(), 0)));
    }

    @Test
    void yesterdaysSolverIsStillNamedWithYesterdaysTriesAfterSolvingTodays() {
        new PuzzleFixture(database).solve(ALICE, VENUE, TODAY, 3);
        solve(ALICE, VENUE, TOMORROW);
        solve(BOB, VENUE, TOMORROW);
        assertThat(posts.dailyPost(GUILD, TOMORROW).groups())
                .containsExactly(new DailyPost.Group(3, List.of(ALICE), 1));
    }

    @Test
    void aPostNamesTheTwentySolversWithTheFewestTriesAndCountsThemAll() {
        LongStream.rangeClosed(1, 33)
                .forEach(member -> new PuzzleFixture(database).solve(member, VENUE, TODAY, 3 - (int) member % 3));
        assertThat(posts.dailyPost(GUILD, TOMORROW).groups())
                .map(group -> List.of(group.tries(), group.named().size(), group.count()))
                .containsExactly(List.of(1, 11, 11), List.of(2, 9, 11), List.of(3, 0, 11));
    }

    @Test
    void firstTriesWithinTheStreakBreakATieAndNeverBeatALongerStreak() {
        PuzzleFixture fixture = new PuzzleFixture(database);
        solve(ALICE, VENUE, TODAY.minusDays(9));
        fixture.solve(ALICE, VENUE, TODAY, 2);
        solve(BOB, VENUE, TODAY);
        fixture.solve(CAROL, VENUE, TODAY.minusDays(1), 3);
        fixture.solve(CAROL, VENUE, TODAY, 3);
        fixture.solve(999, VENUE, TODAY, 3);
        assertThat(streaksAt(START))
                .containsExactly(
                        new Place<>(1, CAROL, 2),
                        new Place<>(2, BOB, 1),
                        new Place<>(3, ALICE, 1),
                        new Place<>(3, 999, 1));
    }

    @Test
    void anyoneKeepsAGuildsStreakGoingUntilTwoDaysAreMissed() {
        solve(ALICE, VENUE, TODAY);
        solve(BOB, VENUE, TODAY.plusDays(2));
        assertThat(posts.dailyPost(GUILD, TODAY.plusDays(4)).streak()).isEqualTo(2);
        assertThat(posts.dailyPost(GUILD, TODAY.plusDays(5)).streak()).isZero();
    }

    @Test
    void theTableHasTheStreaksThatAreGoingOfThoseWhoSolvedThere() {
        solve(ALICE, VENUE, TODAY.minusDays(2));
        solve(BOB, VENUE, TODAY.minusDays(5));
        solve(BOB, ELSEWHERE, TODAY.minusDays(3));
        solve(BOB, ELSEWHERE, TODAY.minusDays(1));
        solve(CAROL, ELSEWHERE, TODAY);
        Instant midnight = PuzzleCalendar.endOf(TODAY);
        assertThat(streaksAt(midnight.minusMillis(1)))
                .containsExactly(new Place<>(1, BOB, 3), new Place<>(2, ALICE, 1));
        assertThat(streaksAt(midnight)).containsExactly(new Place<>(1, BOB, 3));
    }

    @Test
    void thePostIsDueAtOnceAndThenAtMidnight() {
        posts.postIn(VENUE, TODAY);
        assertThat(posts.channel(GUILD)).contains(VENUE.channel());
        sweep(TODAY);
        assertThat(noticesDue("puzzle")).extracting(Notice::venue).containsExactly(VENUE);
        Instant midnight = PuzzleCalendar.endOf(TODAY);
        assertThat(posts.due(dueBy(midnight.minusMillis(1)))).isEmpty();
        assertThat(posts.due(dueBy(midnight))).containsExactly(new Due(GUILD, VENUE.channel(), midnight));
    }

    @Test
    void switchingThePostOffAndOnDoesNotPostTheDayAgain() {
        posts.postIn(VENUE, TODAY);
        sweep(TODAY);
        noticesDue("puzzle").forEach(notice -> outbox.attach(Book.NOTICES, notice.id(), 55));
        noticesDue("puzzle").forEach(notice -> painted(notice, Optional.empty()));
        posts.stopPosting(GUILD);
        posts.postIn(VENUE, TODAY);
        sweep(TODAY);
        assertThat(postedDays()).isEmpty();
    }

    @Test
    void aPostThatIsOffStaysOffWhoeverSolves() {
        posts.postIn(VENUE, TODAY);
        posts.stopPosting(GUILD);
        solve(ALICE, VENUE, TODAY);
        assertThat(posts.due(dueBy(START))).isEmpty();
        // A sweep may have found it just before.
        posts.post(GUILD, TODAY);
        assertThat(postedDays()).isEmpty();
        assertThat(posts.channel(GUILD)).isEmpty();
    }

    @Test
    void theDaysOfAnOutageAreNotPostedLate() {
        posts.postIn(VENUE, TODAY);
        sweep(TODAY);
        sweep(TODAY.plusDays(4));
        sweep(TODAY.plusDays(4));
        assertThat(postedDays()).containsExactly(0, 4);
    }

    @Test
    void thePostRestsAfterSevenDaysWithNoSolverUntilSomeoneSolvesThere() {
        posts.postIn(VENUE, TODAY);
        TODAY.datesUntil(TODAY.plusDays(10)).forEach(this::sweep);
        solve(BOB, ELSEWHERE, TODAY.plusDays(9));
        sweep(TODAY.plusDays(9));
        assertThat(postedDays()).containsExactly(0, 1, 2, 3, 4, 5, 6);
        solve(ALICE, VENUE, TODAY.plusDays(10));
        TODAY.plusDays(10).datesUntil(TODAY.plusDays(25)).forEach(this::sweep);
        assertThat(postedDays()).containsExactly(0, 1, 2, 3, 4, 5, 6, 10, 11, 12, 13, 14, 15, 16, 17);
    }

    private void sweep(LocalDate day) {
        posts.due(dueBy(PuzzleCalendar.endOf(day).minusMillis(1))).forEach(due -> posts.post(due.id(), day));
    }

    /** Those that wait to be painted, counted from today. */
    private List<Integer> postedDays() {
        return noticesDue("puzzle").stream()
                .map(notice -> notice.number() - (int) TODAY.toEpochDay())
                .sorted()
                .toList();
    }

    private List<Place<Integer>> streaksAt(Instant now) {
        return puzzles
                .streaks(new Leaderboard.Query(GUILD, 0, ALICE, now, new RecentCounts(Clock.systemUTC())))
                .places()
                .stream()
                .map(place ->
                        new Place<>(place.rank(), place.member(), place.entry().streak()))
                .toList();
    }

    private void solve(long member, Venue venue, LocalDate day) {
        new PuzzleFixture(database).solve(member, venue, day);
    }
}
