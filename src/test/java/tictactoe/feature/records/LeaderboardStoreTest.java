package tictactoe.feature.records;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.CAROL;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.matchOf;
import static tictactoe.game.Fixtures.wonByX;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import tictactoe.feature.Leaderboard;
import tictactoe.feature.RecentCounts;
import tictactoe.game.Terms;
import tictactoe.rules.Variant;

/** The order and the pages of a leaderboard. */
class LeaderboardStoreTest extends RecordsContract {
    private static final double SURE = 60;
    private static final double UNSURE = 200;

    @Test
    void withNoRatedMemberThereIsOneEmptyPage() {
        store(ELSEWHERE, wonByX());
        store(win(ALICE, BOB, Variant.FOUR, START));
        assertThat(page(0, ALICE)).isEqualTo(new Leaderboard<>(0, 1, List.of(), Optional.empty()));
    }

    @Test
    void pagesAreInTheOrderOfRatingWhateverTheDeviation() {
        LongStream.rangeClosed(1, 25).forEach(member -> {
            double deviation = member % 2 == 0 ? UNSURE : SURE;
            rate(member, 1400 - member, deviation);
        });
        List<Leaderboard.Place<Standing>> places = IntStream.range(0, 3)
                .boxed()
                .flatMap(number -> page(number, ALICE).places().stream())
                .toList();
        assertThat(places)
                .extracting(Leaderboard.Place::rank)
                .isEqualTo(IntStream.rangeClosed(1, 25).boxed().toList());
        assertThat(places).allSatisfy(place -> {
            assertThat(place.member()).isEqualTo(place.rank());
            assertThat(page(0, place.rank()).caller()).contains(place);
        });
    }

    @Test
    void aPageOutOfRangeGivesTheNearest() {
        LongStream.rangeClosed(1, 20).forEach(member -> rate(member, 1500, SURE));
        assertThat(page(Integer.MAX_VALUE, ALICE)).isEqualTo(page(1, ALICE));
        assertThat(page(-1, ALICE)).isEqualTo(page(0, ALICE));
        assertThat(page(0, ALICE).pages()).isEqualTo(2);
    }

    @Test
    void ratingsThatShowAsEqualShareAPlace() {
        rate(1, 1600, SURE);
        rate(2, 1499.6, UNSURE);
        rate(3, 1500.4, SURE);
        rate(4, 1499.4, SURE);

        assertThat(members(page(0, 3))).containsExactly(1L, 2L, 3L, 4L);
        assertThat(page(0, 3).places()).extracting(Leaderboard.Place::rank).containsExactly(1, 2, 2, 4);
        assertThat(page(0, 3).caller().map(Leaderboard.Place::rank)).contains(2);
    }

    @Test
    void aMemberDropsOffAfterNinetyIdleDaysUntilTheyPlay() {
        store(win(ALICE, BOB));
        Instant later = START.plus(Duration.ofDays(90));

        assertThat(members(pageAt(later.minusMillis(1)))).containsExactly(ALICE, BOB);
        assertThat(pageAt(later)).isEqualTo(new Leaderboard<>(0, 1, List.of(), Optional.empty()));

        store(win(ALICE, CAROL, Variant.CLASSIC, later));
        assertThat(members(pageAt(later))).containsExactly(ALICE, CAROL);
    }

    @Test
    void aNewcomerStandsBelowEveryRegularUntilTheFifthRatedGame() {
        LongStream.rangeClosed(1, 5).forEach(rival -> store(win(rival, BOB)));
        LongStream.rangeClosed(1, 4).forEach(rival -> store(win(ALICE, rival)));
        matches.save(List.of(matchOf(1, win(ALICE, CAROL)).on(new Terms(Optional.empty(), false, Optional.empty()))));
        assertThat(members(page(0, ALICE))).startsWith(BOB, ALICE);

        store(win(ALICE, 5));

        assertThat(members(page(0, ALICE))).startsWith(ALICE, BOB);
    }

    @Test
    void twoLossesStandBelowOne() {
        List.of(win(1, ALICE), win(2, ALICE), win(3, BOB)).forEach(this::store);

        assertThat(members(page(0, ALICE))).endsWith(BOB, ALICE);
    }

    @Test
    void theDatabaseOrdersAnyRatingsAsTheRuleDoes() {
        Random random = new Random(1);
        Map<Long, Rating> ratings = new HashMap<>();
        for (long member = 1; member <= 45; member++) {
            Glicko glicko = new Glicko(
                    random.nextDouble(1200, 1800), random.nextDouble(40, 350), random.nextDouble(0.04, 0.09));
            ratings.put(member, new Rating(glicko, START.minus(Duration.ofHours(random.nextInt(-2000, 2000)))));
        }
        ratings.forEach(this::rate);
        assertThat(IntStream.range(0, 5).boxed().flatMap(number -> members(page(number, ALICE)).stream()))
                .hasSameElementsAs(ratings.keySet())
                .isSortedAccordingTo(
                        Comparator.comparingInt(member -> -ratings.get(member).points()));
    }

    private void rate(long member, double points, double deviation) {
        rate(member, new Rating(new Glicko(points, deviation, 0.06), START));
    }

    private void rate(long member, Rating rating) {
        database.update(handle -> {
            StandingRows standings = new StandingRows(handle, GUILD, Variant.CLASSIC);
            standings.save(standings.lock(member).with(rating));
        });
    }

    private Leaderboard<Standing> page(int number, long caller) {
        return records.ratings(
                Variant.CLASSIC,
                new Leaderboard.Query(GUILD, number, caller, START, new RecentCounts(Clock.systemUTC())));
    }

    private Leaderboard<Standing> pageAt(Instant now) {
        return records.ratings(
                Variant.CLASSIC, new Leaderboard.Query(GUILD, 0, ALICE, now, new RecentCounts(Clock.systemUTC())));
    }

    private static List<Long> members(Leaderboard<?> leaderboard) {
        return leaderboard.places().stream().map(place -> place.member()).toList();
    }
}
