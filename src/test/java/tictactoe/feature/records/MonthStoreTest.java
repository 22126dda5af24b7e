package tictactoe.feature.records;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.CAROL;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.againstBot;
import static tictactoe.game.Fixtures.drawn;
import static tictactoe.game.Fixtures.matchOf;
import static tictactoe.game.Fixtures.wonByX;

import java.time.Clock;
import java.time.Instant;
import java.time.YearMonth;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import tictactoe.feature.Leaderboard;
import tictactoe.feature.Leaderboard.Place;
import tictactoe.feature.RecentCounts;
import tictactoe.feature.puzzle.PuzzleCalendar;
import tictactoe.game.Match;
import tictactoe.game.Score;
import tictactoe.game.Terms;
import tictactoe.lineup.Level;
import tictactoe.rules.Variant;

/** The table of a calendar month. */
class MonthStoreTest extends RecordsContract {
    private static final YearMonth JANUARY = YearMonth.of(2026, 1);
    private static final Instant FEBRUARY_BEGINS = Instant.parse("2026-02-01T00:00:00Z");

    @Test
    void aWinIsWorthTwoDrawsAndLossesAloneGiveNoPlace() {
        List.of(drawn(), drawn(), drawn(), win(CAROL, 1)).forEach(this::store);
        assertThat(table(JANUARY))
                .containsExactly(
                        new Place<>(1, ALICE, new Score(0, 3, 0)),
                        new Place<>(1, BOB, new Score(0, 3, 0)),
                        new Place<>(3, CAROL, new Score(1, 0, 0)));
    }

    @Test
    void thoseWhoShareAPlaceAreListedByWhoGotThereFirst() {
        winAt(CAROL, 1, START);
        winAt(ALICE, 1, START.plusSeconds(1));
        winAt(BOB, CAROL, START.plusSeconds(2));
        assertThat(table(JANUARY)).extracting(Place::member).containsExactly(CAROL, ALICE, BOB);
    }

    @Test
    void theLeadersAreAllWhoHaveTheMostPoints() {
        assertThat(records.monthLeaders(GUILD, Variant.CLASSIC, JANUARY)).isEmpty();
        winAt(CAROL, 1, START);
        winAt(ALICE, 1, START.plusSeconds(1));
        assertThat(records.monthLeaders(GUILD, Variant.CLASSIC, JANUARY)).containsExactly(CAROL, ALICE);
        winAt(ALICE, 1, START.plusSeconds(2));
        assertThat(records.monthLeaders(GUILD, Variant.CLASSIC, JANUARY)).containsExactly(ALICE);
        assertThat(records.monthLeaders(GUILD, Variant.CLASSIC, JANUARY.plusMonths(1)))
                .isEmpty();
    }

    @Test
    void threeGamesOfAPairCountInADayOfUtcWhateverTheSides() {
        Instant midnight = PuzzleCalendar.endOf(TODAY);
        winAt(BOB, ALICE, START);
        IntStream.range(0, 4).forEach(game -> winAt(ALICE, BOB, midnight.minusMillis(1)));
        assertThat(table(JANUARY)).extracting(Place::entry).containsExactly(new Score(2, 0, 1), new Score(1, 0, 2));
        winAt(ALICE, CAROL, midnight.minusMillis(1));
        IntStream.range(0, 4).forEach(game -> winAt(ALICE, BOB, midnight));
        assertThat(table(JANUARY)).extracting(Place::entry).containsExactly(new Score(6, 0, 1), new Score(1, 0, 5));
    }

    @Test
    void onlyRatedGamesOfThatGuildAndBoardCount() {
        long newcomer =
                (START.toEpochMilli() - Instant.parse("2015-01-01T00:00:00Z").toEpochMilli()) << 22;
        Match friendly = matchOf(1, wonByX()).on(new Terms(Optional.empty(), false, Optional.empty()));
        assertThat(matches.save(List.of(friendly))).containsExactly(friendly);
        assertThat(store(win(ALICE, newcomer)).ratings()).isEmpty();
        store(ELSEWHERE, wonByX());
        store(win(ALICE, BOB, Variant.FOUR, START));
        store(againstBot(Level.EASY, 0, 3, 1, 4, 2));
        assertThat(table(JANUARY)).isEmpty();
        assertThat(statsOf(ALICE).standing())
                .isEqualTo(new Standing(ALICE, new Score(2, 0, 0), 2, 2, 0, Optional.empty()));
    }

    @Test
    void aMonthEndsAtMidnightInUtcAndExpiresAlone() {
        winAt(ALICE, BOB, FEBRUARY_BEGINS.minusMillis(1));
        winAt(BOB, ALICE, FEBRUARY_BEGINS);
        records.forgetMonthsBefore(JANUARY);
        assertThat(table(JANUARY)).containsExactly(new Place<>(1, ALICE, new Score(1, 0, 0)));
        records.forgetMonthsBefore(JANUARY.plusMonths(1));
        assertThat(table(JANUARY)).isEmpty();
        assertThat(table(JANUARY.plusMonths(1))).containsExactly(new Place<>(1, BOB, new Score(1, 0, 0)));
    }

    @Test
    void everyPageAgreesWithTheRankThatItsMembersAreTold() {
        LongStream.rangeClosed(1, 34)
                .forEach(member -> LongStream.rangeClosed(0, member % 3)
                        .forEach(game -> winAt(member, ALICE, START.plusSeconds(member % 4))));
        List<Place<Score>> places = IntStream.range(0, 4)
                .boxed()
                .flatMap(page -> records
                        .month(
                                Variant.CLASSIC,
                                JANUARY,
                                new Leaderboard.Query(GUILD, page, ALICE, START, new RecentCounts(Clock.systemUTC())))
                        .places()
                        .stream())
                .toList();
        assertThat(places)
                .hasSize(34)
                .isSortedAccordingTo(
                        Comparator.comparingInt(place -> -place.entry().tablePoints()))
                .allSatisfy(place -> assertThat(records.month(
                                        Variant.CLASSIC,
                                        JANUARY,
                                        new Leaderboard.Query(
                                                GUILD, 0, place.member(), START, new RecentCounts(Clock.systemUTC())))
                                .caller())
                        .contains(place));
    }

    private void winAt(long winner, long loser, Instant at) {
        store(win(winner, loser, Variant.CLASSIC, at));
    }

    private List<Place<Score>> table(YearMonth month) {
        return records.month(
                        Variant.CLASSIC,
                        month,
                        new Leaderboard.Query(GUILD, 0, ALICE, START, new RecentCounts(Clock.systemUTC())))
                .places();
    }
}
