package tictactoe.feature.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.engine.Engine;
import tictactoe.engine.Reason;
import tictactoe.engine.Shortlist;
import tictactoe.engine.Value;
import tictactoe.engine.solver.Solvers;
import tictactoe.rules.History;
import tictactoe.rules.Mark;
import tictactoe.rules.Variant;
import tictactoe.text.GameText;
import tictactoe.text.Languages;

class ReviewTest {
    private static final Solvers SOLVERS = Solvers.forWholeGames();

    @Test
    void bestPlayHasNoSlips() {
        Review review = review(0, 4, 1, 2, 6, 3, 5, 7, 8);
        assertThat(review.slips()).isEmpty();
        assertThat(review.valueAfter(9)).isEqualTo(Value.Exact.DRAW);
    }

    @Test
    void theSlipIsTheMoveThatAllowedTheForkAndNotTheLast() {
        Review review = review(0, 4, 8, 2, 6, 3, 7);
        assertThat(review.slips()).map(Review.Slip::move).containsExactly(4);
        assertThat(review.slipAt(4).orElseThrow().had()).isEqualTo(Value.Exact.DRAW);
        assertThat(review.slipAt(4).orElseThrow().kept()).isIn(1, 3, 5, 7);
        assertThat(review.valueAfter(7)).isEqualTo(Value.Exact.LOSS);
    }

    @Test
    void aWinThrownAwayNamesTheCellThatKeptIt() {
        assertThat(review(0, 3, 1, 4, 8).slipAt(5)).contains(new Review.Slip(5, Value.Exact.WIN, Value.Exact.LOSS, 2));
    }

    @Test
    void aSlowerWinIsNoSlip() {
        assertThat(review(0, 3, 1, 8, 4).slipAt(5)).isEmpty();
    }

    @Test
    void aGameLeftUnfinishedIsJudgedWhereItStands() {
        assertThat(review().valueAfter(0)).isEqualTo(Value.Exact.DRAW);
        assertThat(review(0, 1).valueAfter(2)).isEqualTo(Value.Exact.WIN);
        assertThat(review(0, 1).slipAt(2)).contains(new Review.Slip(2, Value.Exact.DRAW, Value.Exact.LOSS, 4));
    }

    @Test
    void itOpensAtTheLastMistakeOfALoserWhoWasLetOff() {
        Review review = review(0, 1, 2, 3, 4, 5, 6);

        assertThat(review.slips()).map(Review.Slip::move).containsExactly(2, 3, 4);
        assertThat(review.opening(Optional.of(Mark.O))).isEqualTo(3);
        assertThat(review.beforeNextSlip(1)).contains(2);
        assertThat(review.beforeNextSlip(3)).contains(1);
    }

    @Test
    void withNoMoveThatLostItOpensAtTheFirstMistakeOrElseTheEnd() {
        Review held = review(0, 1, 2);

        assertThat(held.opening(Optional.of(Mark.O))).isOne();
        assertThat(held.losingSlip(Mark.O)).isEmpty();
        assertThat(held.opening(Optional.empty())).isOne();
        assertThat(review(0, 4, 8).opening(Optional.of(Mark.O))).isEqualTo(3);
        assertThat(review().opening(Optional.empty())).isZero();
    }

    @Test
    void aPlayerWhoResignsAWonGameLostItByNoMove() {
        Review review = review(0, 1, 4);
        ReviewText text = text(review, Mark.X);

        assertThat(text.summary()).contains("No move lost the game: X");
        assertThat(text.harm(review.slipAt(2).orElseThrow())).contains("threw away the draw");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void noOpeningOfVanishingIsAMistake(boolean betweenMembers) {
        for (int cell = 0; cell < 9; cell++) {
            Review review = review(History.of(Variant.VANISHING, List.of(cell)), betweenMembers);

            assertThat(review.slips()).isEmpty();
            assertThat(review.valueAfter(0)).isEqualTo(betweenMembers ? Value.Exact.DRAW : Value.Exact.WIN);
        }
    }

    @Test
    void aSideThatWasLostFromTheStartIsNotBlamed() {
        Review review = review(History.of(Variant.VANISHING, List.of(1, 0)), false);

        assertThat(review.opening(Optional.of(Mark.O))).isEqualTo(2);
        assertThat(text(review, Mark.O).summary())
                .isEqualTo("X had a forced win from the first move, and never let it go.");
    }

    @Test
    void aGameLostInSmallStepsStillHasAMistake() {
        assertThat(estimated(0.5, 0.6, 0.4, 0.72, 0.28, 0.8, 0.2).slips())
                .map(Review.Slip::move)
                .containsExactly(3);
    }

    @Test
    void aLargerDropThatWasMadeUpForDidNotLoseTheGame() {
        Review review = estimated(0.5, 0.9, 0.1, 0.9, 0.45, 0.8, 0.2);

        assertThat(review.opening(Optional.of(Mark.X))).isEqualTo(4);
        assertThat(text(review, Mark.X).harm(review.slipAt(5).orElseThrow())).contains("By the estimate that lost");
    }

    @Test
    void aTryIsGradedBetweenTheGamesMoveAndTheBest() {
        Lesson large = new Lesson(estimated(0.7, 0.9, 0.1, 0.9, 0.1, 0.9, 0.1), 0);
        Lesson small = new Lesson(estimated(0.5, 0.6, 0.4, 0.72, 0.28, 0.8, 0.2), 2);

        assertThat(Stream.of(0.67, 0.4, 0.13).map(Value.Estimate::new).map(large::grade))
                .containsExactly(Lesson.Grade.BEST, Lesson.Grade.WEAKER, Lesson.Grade.BAD);
        assertThat(Stream.of(0.38, 0.32).map(Value.Estimate::new).map(small::grade))
                .containsExactly(Lesson.Grade.BEST, Lesson.Grade.BAD);
    }

    /** Each share is that of the side to move. */
    private static Review estimated(Double... shares) {
        return new Review(
                History.of(Variant.ULTIMATE, List.of(40, 36, 4, 37, 13, 38)),
                true,
                Stream.of(shares)
                        .map(share -> new Shortlist(
                                List.of(80), Reason.LOOK_AHEAD, Optional.of(new Value.Estimate(share)), 1, Map.of()))
                        .toList());
    }

    private static ReviewText text(Review review, Mark loser) {
        return new ReviewText(
                review,
                Optional.of(loser),
                new GameText(Languages.bundled().english(), review.history().variant()),
                Mark::name);
    }

    private static Review review(Integer... cells) {
        return review(History.of(Variant.CLASSIC, List.of(cells)), true);
    }

    private static Review review(History history, boolean betweenMembers) {
        Engine judge = SOLVERS.countingTraps(history.variant());
        return new Review(
                history,
                betweenMembers,
                Review.positionsOf(history).stream()
                        .map(position -> Review.judge(judge, position, betweenMembers))
                        .toList());
    }
}
