package tictactoe.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.CAROL;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.wonByX;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import tictactoe.community.Glicko;
import tictactoe.community.Leaderboard;
import tictactoe.community.Rating;
import tictactoe.community.Standing;
import tictactoe.rules.Variant;

/** The order and the pages of a leaderboard. */
abstract class LeaderboardContract extends DatabaseContract {
    private static final double SURE = 60;
    private static final double UNSURE = 200;

    @Test
    void withNoRatedMemberThereIsOneEmptyPage() {
        store(ELSEWHERE, wonByX());
        store(win(ALICE, BOB, Variant.FOUR, START));
        assertThat(page(0, ALICE)).isEqualTo(new Leaderboard<>(0, 1, List.of(), Optional.empty()));
    }

    @Test
    void pagesRunFromTheEstablishedIntoTheProvisional() {
        // Member n belongs in place n, though every provisional rating is the higher.
        LongStream.rangeClosed(1, 13).forEach(member -> rate(member, 1500 - member, SURE));
        LongStream.rangeClosed(14, 25).forEach(member -> rate(member, 2000 - member, UNSURE));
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
    void anIdleLeaderSinksAmongTheProvisional() {
        rate(ALICE, 1900, 109);
        rate(BOB, 1400, SURE);
        assertThat(members(page(0, ALICE))).containsExactly(ALICE, BOB);
        Leaderboard<Standing> later = records.ratings(
                Variant.CLASSIC, new Leaderboard.Query(GUILD, 0, ALICE, START.plus(Duration.ofDays(7))));
        assertThat(members(later)).containsExactly(BOB, ALICE);
        assertThat(later.caller().map(Leaderboard.Place::rank)).contains(2);
    }

    private void rate(long member, double points, double deviation) {
        database.update(handle -> {
            Standings standings = new Standings(handle, GUILD, Variant.CLASSIC);
            standings.save(standings.lock(member).with(new Rating(new Glicko(points, deviation, 0.06), START)));
        });
    }

    private Leaderboard<Standing> page(int number, long caller) {
        return records.ratings(Variant.CLASSIC, new Leaderboard.Query(GUILD, number, caller, START));
    }

    private static List<Long> members(Leaderboard<?> leaderboard) {
        return leaderboard.places().stream().map(place -> place.member()).toList();
    }
}
