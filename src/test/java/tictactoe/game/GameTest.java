package tictactoe.game;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.CAROL;
import static tictactoe.game.Fixtures.MOVE_TIME;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.againstBot;
import static tictactoe.game.Fixtures.done;
import static tictactoe.game.Fixtures.duel;
import static tictactoe.game.Fixtures.played;
import static tictactoe.game.Fixtures.rung;
import static tictactoe.game.Fixtures.settled;
import static tictactoe.game.Fixtures.timingAt;
import static tictactoe.game.Fixtures.wonByX;

import java.time.Instant;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import tictactoe.common.Result;
import tictactoe.game.Ending.Cause;
import tictactoe.lineup.Level;
import tictactoe.rules.Mark;
import tictactoe.rules.Variant;

class GameTest {
    private static final Timing NOW = timingAt(START);
    private static final Instant DEADLINE = START.plus(MOVE_TIME);

    @Test
    void aClickOnAnOutOfDateBoardChangesNothing() {
        assertThat(done(duel(4, 0).play(ALICE, 0, 8, NOW))).isEqualTo(duel(4, 0));
        assertThat(done(wonByX().play(BOB, 5, 8, NOW))).isEqualTo(wonByX());
    }

    @Test
    void aWrongMoveIsRefusedWithItsCause() {
        assertThat(duel(4).play(CAROL, 1, 0, NOW)).isEqualTo(Result.refused(GameRefusal.NOT_YOUR_GAME));
        assertThat(duel(4).play(ALICE, 1, 0, NOW)).isEqualTo(Result.refused(GameRefusal.NOT_YOUR_TURN));
        assertThat(duel(4).play(BOB, 1, 4, NOW)).isEqualTo(Result.refused(GameRefusal.CELL_UNAVAILABLE));
    }

    @Test
    void leavingIsFreeUntilBothHaveMoved() {
        assertEnded(done(duel(4).leave(ALICE, true, START)), Cause.ABORTED, Series.NEW);
        assertEnded(done(duel(4, 0).leave(ALICE, true, START)), Cause.RESIGNED, new Series(0, 0, 1));
    }

    @Test
    void anAbortThatCrossedTheReplyIsNoLoss() {
        assertThat(done(duel(4, 0).leave(ALICE, false, START))).isEqualTo(duel(4, 0));
    }

    @Test
    void aMoveGivesTheOpponentAFullClock() {
        Instant later = START.plusSeconds(40);
        assertThat(done(duel().play(ALICE, 0, 4, timingAt(later))).deadline()).isEqualTo(later.plus(MOVE_TIME));
    }

    @Test
    void theSideToMoveLosesAtTheDeadlineAndNoSooner() {
        assertThat(settled(duel(4, 0), DEADLINE.minusMillis(1))).isEqualTo(duel(4, 0));
        assertEnded(settled(duel(4, 0), DEADLINE), Cause.TIMED_OUT, new Series(0, 0, 1));
    }

    @Test
    void aTimeoutBeforeBothHaveMovedHasNoResult() {
        assertEnded(settled(duel(4), DEADLINE), Cause.ABANDONED, Series.NEW);
    }

    @Test
    void theBotNeverLosesOnTime() {
        assertThat(settled(againstBot(Level.EASY, 4, 0, 8), DEADLINE).isLive()).isTrue();
    }

    @Test
    void aRematchTakesBothMembersAndStartsOnce() {
        Game asked = done(wonByX().askRematch(ALICE, timingAt(START)));
        assertThat(asked.askRematch(ALICE, timingAt(START))).isEqualTo(Result.refused(GameRefusal.REMATCH_ASKED));
        assertThat(asked.askRematch(CAROL, timingAt(START))).isEqualTo(Result.refused(GameRefusal.NOT_YOUR_GAME));
        assertThat(done(asked.askRematch(BOB, timingAt(START))).askRematch(ALICE, timingAt(START)))
                .isEqualTo(Result.refused(GameRefusal.REMATCH_STARTED));
    }

    @Test
    void theBotAgreesToARematchAtOnce() {
        Game won = againstBot(Level.EASY, 0, 3, 1, 4, 2);
        assertThat(done(won.askRematch(ALICE, timingAt(START))).hasRematch(Ending.Rematch.STARTED))
                .isTrue();
    }

    @Test
    void theScoreFollowsThePlayersAsTheySwapSides() {
        Game second = wonByX().rematch(Optional.empty(), NOW);
        assertThat(second.seats().markOf(ALICE)).contains(Mark.O);
        assertEnded(played(second, 0, 1, 2, 4, 3, 5, 7, 6, 8), Cause.DRAW, new Series(0, 1, 1));
    }

    @Test
    void theEasiestLevelIsRememberedUntilTheRematch() {
        Game game =
                played(againstBot(Level.HARD, 4, 0).withLevel(Level.EASY), 8, 2).withLevel(Level.UNBEATABLE);
        assertThat(game.seats().bot().flatMap(Seat.Bot::easiest)).contains(rung(Level.EASY));
        assertThat(game.rematch(Optional.empty(), NOW).seats().bot())
                .contains(Seat.Bot.at(Level.UNBEATABLE, Variant.CLASSIC));
    }

    @Test
    void aLevelAtWhichTheBotNeverMovedDoesNotCount() {
        Game raised = played(againstBot(Level.EASY, 4).withLevel(Level.HARD), 0);
        Game dipped = played(raised.withLevel(Level.EASY).withLevel(Level.HARD), 8, 2);
        assertThat(raised.seats().bot().flatMap(Seat.Bot::easiest)).contains(rung(Level.HARD));
        assertThat(dipped.seats().bot().flatMap(Seat.Bot::easiest)).contains(rung(Level.HARD));
    }

    @Test
    void aHintMarksTheGameAndLeavesTheBoardCurrent() {
        Game game = againstBot(Level.EASY, 4, 0);
        Game hinted = done(game.takeHint(ALICE));
        assertThat(hinted.seats().bot().map(Seat.Bot::assisted)).contains(true);
        assertThat(hinted).returns(game.turn(), Game::turn).returns(game.history(), Game::history);
    }

    @Test
    void aHintIsOnlyForThePlayerToMoveAgainstTheBot() {
        assertThat(duel().takeHint(ALICE)).isEqualTo(Result.refused(GameRefusal.ONLY_AGAINST_BOT));
        assertThat(againstBot(Level.EASY).takeHint(BOB)).isEqualTo(Result.refused(GameRefusal.NOT_YOUR_GAME));
        assertThat(againstBot(Level.EASY, 4).takeHint(ALICE)).isEqualTo(Result.refused(GameRefusal.NOT_YOUR_TURN));
        Game over = againstBot(Level.EASY, 0, 3, 1, 4, 2);
        assertThat(over.takeHint(ALICE)).isEqualTo(Result.of(over));
    }

    @Test
    void undoGoesBackToTheMembersTurnWhetherOrNotTheBotHasAnswered() {
        assertThat(done(againstBot(Level.EASY, 4, 0, 8, 2).undo(ALICE, 4, NOW))
                        .history()
                        .cells())
                .containsExactly(4, 0);
        assertThat(done(againstBot(Level.EASY, 4, 0, 8).undo(ALICE, 3, NOW))
                        .history()
                        .cells())
                .containsExactly(4, 0);
    }

    @Test
    void undoNeedsAMoveOfOnesOwnAgainstTheBot() {
        Game botOpened = played(againstBot(Level.EASY).rematch(Optional.empty(), NOW), 4);
        assertThat(botOpened.undo(ALICE, 1, NOW)).isEqualTo(Result.refused(GameRefusal.NOTHING_TO_UNDO));
        assertThat(duel(4, 0).undo(ALICE, 2, NOW)).isEqualTo(Result.refused(GameRefusal.ONLY_AGAINST_BOT));
    }

    @Test
    void undoCannotReopenALostGame() {
        Game lost = againstBot(Level.EASY, 0, 3, 1, 4, 8, 5);
        assertThat(done(lost.undo(ALICE, lost.turn(), NOW))).isEqualTo(lost);
    }

    private static void assertEnded(Stage stage, Cause cause, Series score) {
        Game game = (Game) stage;
        assertThat(game.ending().map(Ending::cause)).contains(cause);
        assertThat(game.score()).isEqualTo(score);
    }
}
