package tictactoe.feature.records;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.CAROL;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.againstBot;
import static tictactoe.game.Fixtures.againstRung;
import static tictactoe.game.Fixtures.challengeTo;
import static tictactoe.game.Fixtures.done;
import static tictactoe.game.Fixtures.drawn;
import static tictactoe.game.Fixtures.duel;
import static tictactoe.game.Fixtures.played;
import static tictactoe.game.Fixtures.settled;
import static tictactoe.game.Fixtures.timingAt;
import static tictactoe.game.Fixtures.wonByX;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import tictactoe.game.Game;
import tictactoe.game.Score;
import tictactoe.game.Seat;
import tictactoe.game.Seats;
import tictactoe.game.Series;
import tictactoe.lineup.EngineName;
import tictactoe.lineup.Level;
import tictactoe.lineup.Rung;
import tictactoe.rules.Variant;

/** What a member's record counts. */
class StatsStoreTest extends RecordsContract {
    private static final Score LOSS = new Score(0, 0, 1);

    @Test
    void gamesWithoutAResultAreNotCounted() {
        store(duel(4, 0));
        store(challengeTo(Optional.of(BOB)));
        store(leftBy(ALICE, duel(4), START));
        store(settled(duel(4), START.plus(Duration.ofHours(1))));
        store(duel(4, 0).voided(START));
        store(againstBot(Level.EASY, 4, 0).voided(START));
        assertThat(statsOf(ALICE).isEmpty()).isTrue();
    }

    @Test
    void runningOutOfTimeIsALoss() {
        store(settled(duel(4, 0), START.plus(Duration.ofHours(1))));
        assertThat(statsOf(ALICE).standing().score()).isEqualTo(LOSS);
    }

    @Test
    void aDrawOrALossEndsAStreakAndTheBestIsKept() {
        List.of(wonByX(), wonByX(), drawn(), wonByX()).forEach(this::store);
        assertThat(statsOf(ALICE).standing())
                .extracting(Standing::streak, Standing::bestStreak)
                .containsExactly(1, 2);
        store(win(CAROL, ALICE));
        assertThat(statsOf(ALICE).standing())
                .extracting(Standing::score, Standing::streak, Standing::bestStreak)
                .containsExactly(new Score(3, 1, 1), 0, 2);
    }

    @Test
    void headToHeadCountsBothSeatingsOfThePairOnOneGuildAndBoard() {
        List.of(wonByX(), wonByX(), drawn(), win(BOB, ALICE), win(ALICE, CAROL)).forEach(this::store);
        store(win(ALICE, BOB, Variant.FOUR, START));
        store(ELSEWHERE, wonByX());
        assertThat(statsOf(ALICE).againstCaller()).isEqualTo(new Score(2, 1, 1));
        assertThat(records.stats(GUILD, Variant.CLASSIC, BOB, ALICE).againstCaller())
                .isEqualTo(new Score(1, 1, 2));
        assertThat(statsOf(BOB).againstCaller()).isEqualTo(Score.NONE);
    }

    @Test
    void aBotGameCountsAtTheEasiestLevelItWasPlayedOn() {
        store(againstBot(Level.EASY, 0, 3, 1, 4, 2));
        resign(played(againstBot(Level.HARD, 4, 0).withLevel(Level.EASY), 8, 2).withLevel(Level.UNBEATABLE));
        assertThat(statsOf(ALICE).againstBot()).containsExactly(new BotScore(Level.EASY, false, new Score(1, 0, 1)));
        assertThat(statsOf(ALICE).standing()).isEqualTo(Standing.blank(ALICE));
    }

    @Test
    void aRungBetweenTwoLevelsCountsAtTheLower() {
        store(againstRung(Rung.of(Level.HARD, Variant.CLASSIC).step(-1).orElseThrow(), 0, 3, 1, 4, 2));
        assertThat(statsOf(ALICE).againstBot()).containsExactly(new BotScore(Level.MEDIUM, false, new Score(1, 0, 0)));
    }

    @Test
    void assistedGamesAreCountedApart() {
        resign(done(againstBot(Level.HARD, 4, 0).takeHint(ALICE)));
        resign(againstBot(Level.HARD, 4, 0));
        assertThat(statsOf(ALICE).againstBot())
                .containsExactly(new BotScore(Level.HARD, false, LOSS), new BotScore(Level.HARD, true, LOSS));
    }

    @Test
    void aGameAgainstANamedEngineIsNotCounted() {
        Seats seats = new Seats(new Seat.Member(ALICE), Seat.Bot.at(EngineName.RANDOM, Variant.CLASSIC));
        store(played(Game.start(seats, Variant.CLASSIC, Series.NEW, timingAt(START)), 0, 3, 1, 4, 2));
        assertThat(statsOf(ALICE).isEmpty()).isTrue();
    }

    private void resign(Game game) {
        store(leftBy(ALICE, game, START));
    }
}
