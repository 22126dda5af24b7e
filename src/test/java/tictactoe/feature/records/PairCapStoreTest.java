package tictactoe.feature.records;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.duel;
import static tictactoe.game.Fixtures.matchOf;
import static tictactoe.game.Fixtures.wonByX;

import java.time.Duration;
import java.time.YearMonth;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import tictactoe.game.Match;
import tictactoe.rules.Variant;

/** The cap on a pair's rated games. */
class PairCapStoreTest extends RecordsContract {
    @AutoClose("shutdownNow")
    private final ExecutorService threads = Executors.newFixedThreadPool(4);

    @Test
    void ofGamesThatStartTogetherTenAreRatedAndTheyAreThoseThatSaidSo() throws Exception {
        List<Callable<Match>> starts = LongStream.rangeClosed(1, 16)
                .<Callable<Match>>mapToObj(
                        id -> () -> matches.save(List.of(matchOf(id, duel()))).get(0))
                .toList();

        int rated = 0;
        for (Future<Match> start : threads.invokeAll(starts)) {
            Match live = start.get();
            assertThat(matches.find(live.id())).contains(live);
            assertThat(advance(live, wonByX()).ratings()).hasSize(live.isRated() ? 2 : 0);
            rated += live.isRated() ? 1 : 0;
        }

        assertThat(rated).isEqualTo(Rating.PAIR_GAMES_A_DAY);
    }

    @Test
    void aGameWithNoResultGivesItsPlaceBack() {
        List<Match> live = Stream.generate(() -> store(duel())).limit(10).toList();
        assertThat(store(duel()).isRated()).isFalse();

        advance(live.get(0), duel().voided(START));

        assertThat(store(duel()).isRated()).isTrue();
    }

    @Test
    void erasureLiftsNeitherCap() {
        for (int game = 0; game < 9; game++) {
            store(wonByX());
        }

        erasure.member(BOB);

        assertThat(store(win(BOB, ALICE)).ratings()).hasSize(2);
        assertThat(store(win(BOB, ALICE)).ratings()).isEmpty();
        erasure.member(ALICE);
        assertThat(records.monthLeaders(GUILD, Variant.CLASSIC, YearMonth.of(2026, 1)))
                .isEmpty();
    }

    @Test
    void aPlaceIsKeptWhileItsGameLastsAndForADayAfterItsResult() {
        store(win(ALICE, BOB, Variant.CLASSIC, clock.instant()));
        Match slow = store(duel());
        clock.advance(Duration.ofDays(1).minusMillis(1));
        new RatedGames(database).forgetOld();
        assertThat(rows()).isEqualTo(2);
        clock.advance(Duration.ofMillis(1));

        new RatedGames(database).forgetOld();

        assertThat(rows()).isEqualTo(1);
        assertThat(advance(slow, win(ALICE, BOB, Variant.CLASSIC, clock.instant()))
                        .ratings())
                .hasSize(2);
    }

    @Test
    void aGameThatWasSetAsideAsDamagedLosesItsPlace() {
        Match live = store(duel());
        database.update(handle -> handle.execute("UPDATE games SET moves = 'junk'"));
        assertThat(matches.find(live.id())).isEmpty();

        new RatedGames(database).forgetOld();

        assertThat(rows()).isZero();
    }

    @Test
    void placesGoWithTheirGuild() {
        store(wonByX());
        store(ELSEWHERE, wonByX());

        erasure.guild(GUILD);

        assertThat(rows()).isEqualTo(1);
    }

    private int rows() {
        return database.read(handle -> handle.select("SELECT COUNT(*) FROM rated_pairs")
                .mapTo(Integer.class)
                .one());
    }
}
