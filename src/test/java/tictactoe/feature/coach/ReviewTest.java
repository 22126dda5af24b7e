package tictactoe.feature.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tictactoe.engine.Engine;
import tictactoe.engine.Reason;
import tictactoe.engine.Shortlist;
import tictactoe.engine.Value;
import tictactoe.engine.solver.Solvers;
import tictactoe.rules.History;
import tictactoe.rules.Variant;

class ReviewTest {
    private static final Engine JUDGE = Solvers.forWholeGames().weighingTraps(Variant.CLASSIC);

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
    void betweenMembersAnOpeningIsNotBlamedForAvoidingTheEdge() {
        Engine judge = Solvers.forWholeGames().countingTraps(Variant.VANISHING);
        History centre = History.of(Variant.VANISHING, List.of(4));

        assertThat(new Review(
                                centre,
                                Review.positionsOf(centre).stream()
                                        .map(judge::consider)
                                        .toList())
                        .slips())
                .hasSize(1);
        assertThat(new Review(
                                centre,
                                Review.positionsOf(centre).stream()
                                        .map(position -> Review.judgeFairly(judge, position))
                                        .toList())
                        .slips())
                .isEmpty();
    }

    @Test
    void aGameLostInSmallStepsStillHasAMistake() {
        History game = History.of(Variant.ULTIMATE, List.of(40, 36, 4, 37, 13, 38));
        List<Shortlist> judged = Stream.of(0.5, 0.6, 0.4, 0.72, 0.28, 0.8, 0.2)
                .map(share -> new Shortlist(
                        List.of(80), Reason.LOOK_AHEAD, Optional.of(new Value.Estimate(share)), 1, Map.of()))
                .toList();

        assertThat(new Review(game, judged).slips()).map(Review.Slip::move).containsExactly(3);
    }

    private static Review review(Integer... cells) {
        History history = History.of(Variant.CLASSIC, List.of(cells));
        return new Review(
                history,
                Review.positionsOf(history).stream().map(JUDGE::consider).toList());
    }
}
