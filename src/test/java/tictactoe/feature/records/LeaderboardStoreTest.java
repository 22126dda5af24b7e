package tictactoe.feature.records;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.CAROL;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.wonByX;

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
    void pagesAreInTheOrderOfRatingLessTwiceTheDeviation() {
        // Member n belongs in place n, though every second rating is far higher.
        LongStream.rangeClosed(1, 25).forEach(member -> {
            double deviation = member % 2 == 0 ? UNSURE : SURE;
            rate(member, 1400 - member + 2 * deviation, deviation);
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
    void tiesGoToTheLowerId() {
        List.of(CAROL, ALICE, BOB).forEach(member -> rate(member, 1500.1, SURE));
        assertThat(members(page(0, BOB))).containsExactly(ALICE, BOB, CAROL);
        assertThat(page(0, BOB).caller().map(Leaderboard.Place::rank)).contains(2);
    }

    @Test
    void anIdleLeaderSinks() {
        Instant later = START.plus(Duration.ofDays(60));
        rate(ALICE, 1600, SURE);
        rate(BOB, new Rating(new Glicko(1550, SURE, 0.06), later));
        assertThat(members(page(0, ALICE))).containsExactly(ALICE, BOB);
        Leaderboard<Standing> then = records.ratings(Variant.CLASSIC, new Leaderboard.Query(GUILD, 0, ALICE, later));
        assertThat(members(then)).containsExactly(BOB, ALICE);
        assertThat(then.caller().map(Leaderboard.Place::rank)).contains(2);
    }

    @Test
    void aNewcomersWinsStandAboveARegularsLosses() {
        for (long rival = 1; rival <= 30; rival++) {
            store(win(rival, BOB));
        }
        LongStream.rangeClosed(1, 3).forEach(rival -> store(win(ALICE, rival)));
        assertThat(page(0, ALICE).caller().map(Leaderboard.Place::rank)).contains(1);
        assertThat(page(0, BOB).caller().map(Leaderboard.Place::rank)).contains(32);
    }

    @Test
    void theDatabaseOrdersAnyRatingsAsTheRuleDoes() {
        Random random = new Random(1);
        Map<Long, Rating> ratings = new HashMap<>();
        for (long member = 1; member <= 45; member++) {
            Glicko glicko = new Glicko(
                    random.nextDouble(1200, 1800), random.nextDouble(40, 350), random.nextDouble(0.04, 0.09));
            ratings.put(member, new Rating(glicko, START.minus(Duration.ofHours(random.nextInt(-2000, 20_000)))));
        }
        ratings.forEach(this::rate);
        assertThat(IntStream.range(0, 5).boxed().flatMap(number -> members(page(number, ALICE)).stream()))
                .hasSameElementsAs(ratings.keySet())
                .isSortedAccordingTo(Comparator.comparingDouble(
                        member -> -ratings.get(member).atLeast(START)));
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
        return records.ratings(Variant.CLASSIC, new Leaderboard.Query(GUILD, number, caller, START));
    }

    private static List<Long> members(Leaderboard<?> leaderboard) {
        return leaderboard.places().stream().map(place -> place.member()).toList();
    }
}
