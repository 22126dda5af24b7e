package tictactoe.feature.records;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.CAROL;
import static tictactoe.game.Fixtures.START;

import java.time.Clock;
import java.time.Duration;
import java.time.YearMonth;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tictactoe.feature.Leaderboard;
import tictactoe.feature.Leaderboard.Place;
import tictactoe.feature.RecentCounts;
import tictactoe.game.Score;
import tictactoe.rules.Variant;

/** One member's erasure changes nobody else's points or titles. */
class ErasedRivalStoreTest extends RecordsContract {
    private static final YearMonth MONTH = MonthTable.monthOf(START);

    @BeforeEach
    void letAliceLeadBobAndBobCarol() {
        clock.advance(Duration.between(clock.instant(), START));
        List.of(
                        win(ALICE, BOB),
                        win(ALICE, CAROL),
                        win(ALICE, CAROL),
                        win(BOB, ALICE),
                        win(BOB, CAROL),
                        win(CAROL, BOB))
                .forEach(this::store);
    }

    @Test
    void theOthersKeepTheirPointsStandingsAndScoreAgainstEachOther() {
        List<Stats> before = List.of(statsOf(BOB), statsOf(CAROL));

        erasure.member(ALICE);

        assertThat(List.of(statsOf(BOB), statsOf(CAROL))).isEqualTo(before);
        assertThat(table())
                .containsExactly(new Place<>(1, BOB, new Score(2, 0, 2)), new Place<>(2, CAROL, new Score(1, 0, 3)));
    }

    @Test
    void anErasedWinnersTitleGoesToNobody() {
        endTheMonth();

        erasure.member(ALICE);
        assertThat(winners()).isEmpty();

        erasure.member(CAROL);
        assertThat(winners()).isEmpty();
        assertThat(table()).extracting(Place::member).containsExactly(BOB);
    }

    @Test
    void theWinnerKeepsTheTitleWhoeverElseIsErased() {
        endTheMonth();

        erasure.member(CAROL);
        assertThat(winners()).containsExactly(ALICE);

        erasure.member(ALICE);
        assertThat(winners()).isEmpty();
    }

    @Test
    void aSharedTitleStaysWithTheOtherWinner() {
        store(win(BOB, CAROL));
        endTheMonth();

        erasure.member(ALICE);

        assertThat(winners()).containsExactly(BOB);
    }

    @Test
    void aDeniedMembersErasureTakesNoTitle() {
        setAllowed(ALICE, false);
        endTheMonth();

        erasure.member(ALICE);

        assertThat(winners()).containsExactly(BOB);
    }

    @Test
    void aMonthIsWonByWhoeverLeadsItsTableAtTheEnd() {
        erasure.member(ALICE);
        endTheMonth();

        assertThat(winners()).containsExactly(BOB);
    }

    private void endTheMonth() {
        clock.advance(Duration.ofDays(31));
    }

    private List<Long> winners() {
        return records.monthLeaders(GUILD, Variant.CLASSIC, MONTH);
    }

    private List<Place<Score>> table() {
        return records.month(
                        Variant.CLASSIC,
                        MONTH,
                        new Leaderboard.Query(GUILD, 0, BOB, START, new RecentCounts(Clock.systemUTC())))
                .places();
    }
}
