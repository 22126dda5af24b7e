package tictactoe.engine.mcts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static tictactoe.engine.Value.Exact.DRAW;
import static tictactoe.engine.Value.Exact.LOSS;
import static tictactoe.engine.Value.Exact.WIN;
import static tictactoe.engine.mcts.UltimateGames.START;
import static tictactoe.engine.mcts.UltimateGames.hasWinInOne;

import java.time.Duration;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import tictactoe.engine.Decision;
import tictactoe.engine.Engine;
import tictactoe.engine.Reason;
import tictactoe.engine.Shortlist;
import tictactoe.engine.Value;
import tictactoe.engine.heuristic.Heuristics;
import tictactoe.engine.rival.Sight;
import tictactoe.engine.rival.Sight.Prospect;
import tictactoe.rules.Position;
import tictactoe.rules.UltimatePosition;

class MctsTest {
    private static final Duration NO_HURRY = Duration.ofDays(1);

    private final TreePool trees = new TreePool();
    private final Map<Position, Value.Exact> solved = new HashMap<>();

    @Test
    void provesWhatAPlainSearchFindsAndPlaysAMoveThatKeepsIt() {
        Set<Value.Exact> seen = EnumSet.noneOf(Value.Exact.class);
        UltimateGames.endings(200, 9).forEach(position -> {
            Decision decision = decide(position, 1_000_000);
            assertThat(decision.value()).contains(solve(position));
            assertThat(worth(position, decision.cell())).isEqualTo(solve(position));
            seen.add(solve(position));
        });
        assertThat(seen).containsExactly(LOSS, DRAW, WIN);
    }

    @Test
    void everyReasonIsTrue() {
        Set<Reason> seen = EnumSet.noneOf(Reason.class);
        UltimateGames.endings(200, 10).forEach(position -> {
            Decision decision = decide(position, 20);
            switch (decision.reason()) {
                case WIN -> assertThat(position.play(decision.cell()).win()).isPresent();
                case ONLY_MOVE -> assertThat(position.moves()).hasSize(1);
                case FORCED_WIN -> assertThat(worth(position, decision.cell())).isEqualTo(WIN);
                case HOLD -> assertThat(worth(position, decision.cell())).isEqualTo(DRAW);
                default -> assertThat(decision.value().orElseThrow()).isNotIn(WIN, DRAW);
            }
            seen.add(decision.reason());
        });
        assertThat(seen).containsOnly(Reason.WIN, Reason.ONLY_MOVE, Reason.FORCED_WIN, Reason.HOLD, Reason.LOOK_AHEAD);
    }

    /** These searches are cut short with one move proved a draw and another still open. */
    @Test
    void aProvenDrawIsPlayedUnlessAnotherMovePromisesMore() {
        List<Decision> open = UltimateGames.endings(1500, 11)
                .filter(position -> position.moves().stream()
                        .map(position::play)
                        .anyMatch(next -> next.endsTheGame() && next.win().isEmpty()))
                .map(position -> decide(position, 2))
                .filter(decision -> decision.value().orElseThrow() instanceof Value.Estimate)
                .toList();

        assertThat(open)
                .filteredOn(decision -> decision.reason() == Reason.HOLD)
                .isNotEmpty()
                .allSatisfy(held -> assertThat(held.value()).contains(new Value.Estimate(0.5)));
        assertThat(open)
                .filteredOn(decision -> decision.reason() != Reason.HOLD)
                .isNotEmpty()
                .allSatisfy(
                        bold -> assertThat(bold.value().orElseThrow().share()).isGreaterThan(0.5));
    }

    @Test
    void takesAWinInOne() {
        assertThat(UltimateGames.live(100).filter(UltimateGames::hasWinInOne))
                .isNotEmpty()
                .allSatisfy(position -> {
                    Decision decision = decide(position, 1);
                    assertThat(position.play(decision.cell()).win()).isPresent();
                    assertThat(decision.reason()).isEqualTo(Reason.WIN);
                    assertThat(decision.value()).contains(WIN);
                });
    }

    @Test
    void avoidsALossInOneEvenWhenLost() {
        assertThat(UltimateGames.live(100).filter(MctsTest::someMovesLoseAtOnce))
                .isNotEmpty()
                .noneMatch(position ->
                        hasWinInOne(position.play(decide(position, 1).cell())));
    }

    @Test
    void aFullTreeMakesRoomAndGoesOn() {
        SearchTree small = new SearchTree(Network.bundled(), 400);

        Shortlist choice = small.search(START, steps(5000), new SplittableRandom(1));

        assertThat(choice.positions()).isGreaterThan(5000);
        assertThat(choice.cells()).singleElement().matches(START::allows);
        assertThat(choice.value().orElseThrow().share()).isBetween(0.4, 0.7);
        UltimateGames.endings(200, 12)
                .forEach(position -> assertThat(small.search(position, steps(5000), new SplittableRandom(1))
                                .value()
                                .orElseThrow())
                        .matches(value -> value instanceof Value.Estimate || value == solve(position)));
    }

    @Test
    void withNoTimeAtAllTheOpeningStillLooksEven() {
        Engine hurried = new Mcts(trees, Budget.of(Duration.ZERO));
        for (int seed = 0; seed < 50; seed++) {
            Decision decision = hurried.decide(START, new SplittableRandom(seed));
            assertThat(decision.cell()).isIn(START.moves());
            assertThat(decision.value().orElseThrow().share()).isBetween(0.35, 0.7);
        }
    }

    @Test
    void aSearchHeldToStepsOwesNothingToTheOneBefore() {
        UltimatePosition next = START.play(decide(START, 1).cell());
        Decision first = decide(next, 5);
        decide(START, 2000);
        assertThat(decide(next, 5)).isEqualTo(first);
    }

    /** With no time, a search takes a fixed few steps. */
    @Test
    void aTimedSearchKeepsWhatWasProvedOneMoveBefore() {
        Engine hurried = new Mcts(trees, Budget.of(Duration.ZERO));
        List<UltimatePosition> won = UltimateGames.endings(40, 22)
                .filter(position -> decide(position, 20_000).reason() == Reason.FORCED_WIN)
                .toList();
        int tooHardAfresh = 0;
        for (UltimatePosition position : won) {
            UltimatePosition next = position.play(decide(position, 20_000).cell());
            assertThat(hurried.value(next)).contains(LOSS);
            tooHardAfresh += hurried.value(next).orElseThrow() instanceof Value.Estimate ? 1 : 0;
        }
        assertThat(tooHardAfresh).isPositive();
    }

    @Test
    void aKeptTreeStaysTrueFromMoveToMove() {
        Engine hurried = new Mcts(trees, Budget.of(Duration.ZERO));
        SplittableRandom random = new SplittableRandom(1);
        UltimateGames.endings(300, 12).forEach(ending -> {
            for (Position position = ending; !position.endsTheGame(); ) {
                Decision decision = hurried.decide(position, random);
                assertThat(decision.cell()).isIn(position.moves());
                if (decision.value().orElseThrow() instanceof Value.Exact proven) {
                    assertThat(proven).isEqualTo(solve(position)).isEqualTo(worth(position, decision.cell()));
                }
                position = position.play(decision.cell());
                if (!position.endsTheGame() && random.nextBoolean()) {
                    position = position.play(
                            Heuristics.RANDOM.decide(position, random).cell());
                }
            }
        });
    }

    @Test
    void aSearchIsOwedItsFewestStepsWhateverItsTime() {
        Budget floored = Budget.of(Duration.ZERO).atLeast(500);

        assertThat(new Mcts(new TreePool(), floored)
                        .decide(START, new SplittableRandom(1))
                        .positions())
                .isGreaterThan(7 * 500);
        assertThat(new Mcts(new TreePool(), floored).consider(START).positions())
                .isGreaterThan(500);
    }

    @Test
    void whatARivalSeesAsProvedIsSo() {
        Sight sight = new TreeSearches().sight();
        Set<Value.Exact> seen = EnumSet.noneOf(Value.Exact.class);
        UltimateGames.endings(100, 10).forEach(position -> {
            for (Prospect move : sight.look(position, 20).prospects()) {
                if (move.standing() != 0) {
                    assertThat(worth(position, move.cell())).isEqualTo(move.standing() > 0 ? WIN : LOSS);
                    seen.add(worth(position, move.cell()));
                }
                assertThat(move.winIn())
                        .isEqualTo(position.play(move.cell()).win().isPresent() ? 1 : 0);
            }
        });

        assertThat(seen).containsOnly(WIN, LOSS);
    }

    @Test
    void anEstimateIsStretchedAlikeForBothSidesAndIsNeverCertain() {
        assertThat(calibrated(0.69)).isBetween(0.72, 0.75);
        assertThat(calibrated(0.79)).isBetween(0.89, 0.93);
        for (int percent = 0; percent < 100; percent++) {
            double share = percent / 100.0;
            assertThat(calibrated(share))
                    .isBetween(0.01, 0.99)
                    .isLessThanOrEqualTo(calibrated(share + 0.01))
                    .isCloseTo(1 - calibrated(1 - share), within(1e-9));
        }
    }

    private static double calibrated(double share) {
        return Mcts.calibrated(new Value.Estimate(share)).share();
    }

    private Decision decide(Position position, int steps) {
        return new Mcts(trees, steps(steps)).decide(position, new SplittableRandom(1));
    }

    private static Budget steps(int steps) {
        return new Budget(NO_HURRY, steps, 0);
    }

    private static boolean someMovesLoseAtOnce(UltimatePosition position) {
        List<Integer> moves = position.moves();
        long losing =
                moves.stream().filter(cell -> hasWinInOne(position.play(cell))).count();
        return losing > 0 && losing < moves.size();
    }

    private Value.Exact worth(Position position, int cell) {
        return solve(position.play(cell)).forOpponent();
    }

    private Value.Exact solve(Position position) {
        if (position.isOver()) {
            return Value.Exact.atEnd(position);
        }
        Value.Exact best = solved.get(position);
        if (best == null) {
            best = LOSS;
            for (int cell : position.moves()) {
                Value.Exact worth = best == WIN ? WIN : worth(position, cell);
                best = worth.compareTo(best) > 0 ? worth : best;
            }
            solved.put(position, best);
        }
        return best;
    }
}
