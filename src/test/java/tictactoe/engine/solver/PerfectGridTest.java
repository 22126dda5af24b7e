package tictactoe.engine.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.engine.Engine;
import tictactoe.engine.Reason;
import tictactoe.engine.Shortlist;
import tictactoe.engine.Value;
import tictactoe.engine.heuristic.Heuristics;
import tictactoe.engine.heuristic.Tactics;
import tictactoe.rules.History;
import tictactoe.rules.Position;
import tictactoe.rules.Variant;

class PerfectGridTest {
    private final Engine perfect = cold();
    private final Random random = new Random(1);

    @ParameterizedTest
    @EnumSource(names = {"FOUR", "FIVE"})
    void theEmptyBoardIsADraw(Variant variant) {
        assertThat(perfect.value(variant.start())).contains(Value.Exact.DRAW);
    }

    @Test
    void onlyItsDiagonalNeighboursHoldAgainstTheCentre() {
        Position centre = Variant.FIVE.start().play(12);
        assertThat(centre.moves())
                .filteredOn(cell -> perfect.value(centre.play(cell)).orElseThrow() == Value.Exact.DRAW)
                .containsExactly(6, 8, 16, 18);
        assertThat(perfect.consider(centre).cells()).containsExactly(6, 8, 16, 18);
    }

    @Test
    void aFinishedGameIsLostForTheSideToMove() {
        Position won = History.of(Variant.FOUR, List.of(0, 4, 1, 5, 2, 6, 3)).position();
        assertThat(perfect.value(won)).contains(Value.Exact.LOSS);
    }

    /** Equal scores mean the same result after as many moves, so this covers winning soonest and losing latest. */
    @Test
    void itAgreesWithAPlainSearch() {
        Set<Reason> reasons = EnumSet.noneOf(Reason.class);
        for (int game = 0; game < 25; game++) {
            reasons.addAll(assertExactEndings(quietPosition(Variant.FOUR, 6)));
            reasons.addAll(assertExactEndings(quietPosition(Variant.FIVE, 14)));
        }
        assertThat(reasons)
                .contains(Reason.WIN, Reason.BLOCK, Reason.FORCED_WIN, Reason.TRAP, Reason.HOLD, Reason.DELAY);
    }

    /** Too early for a plain search, a position must still be worth what its best move is. */
    @ParameterizedTest
    @EnumSource(names = {"FOUR", "FIVE"})
    void itsValuesAgreeFromOneMoveToTheNext(Variant variant) {
        for (Position position : randomGames(variant, 20)) {
            Shortlist shortlist = perfect.consider(position);
            List<Integer> best = Tactics.best(
                    position.moves(), cell -> valueOfMove(position, cell).ordinal());
            assertThat(shortlist.cells()).as("%s", position).isNotEmpty().isSubsetOf(best);
            assertThat(shortlist.value()).as("%s", position).contains(valueOfMove(position, best.get(0)));
        }
    }

    @Test
    void whatTheTableHoldsChangesNoChoice() {
        List<Position> positions = Stream.of(Variant.FOUR, Variant.FIVE)
                .flatMap(variant -> randomGames(variant, 4).stream())
                .toList();
        positions.forEach(perfect::consider);
        for (Position position : positions) {
            assertThat(perfect.consider(position))
                    .as("%s", position)
                    .usingRecursiveComparison()
                    .ignoringFields("positions")
                    .isEqualTo(cold().consider(position));
        }
    }

    @Test
    void threadsThatShareTheTableChooseAsOneAloneDoes() {
        List<Position> positions = randomGames(Variant.FIVE, 10);
        Engine alone = cold();
        assertThat(positions.parallelStream().map(perfect::consider).map(Shortlist::cells))
                .isEqualTo(positions.stream()
                        .map(alone::consider)
                        .map(Shortlist::cells)
                        .toList());
    }

    private List<Reason> assertExactEndings(Position start) {
        PlainSearch plain = new PlainSearch();
        return Stream.generate(() -> randomGame(start))
                .limit(20)
                .flatMap(List::stream)
                .map(position -> assertExact(position, plain).reason())
                .toList();
    }

    private Shortlist assertExact(Position position, PlainSearch plain) {
        int score = plain.score(position);
        Shortlist shortlist = perfect.consider(position);
        assertThat(shortlist.value())
                .as("%s", position)
                .isEqualTo(Optional.of(Value.Exact.ofScore(score)))
                .isEqualTo(perfect.value(position));
        assertThat(shortlist.cells())
                .as("%s in %s", shortlist.reason(), position)
                .isNotEmpty()
                .allMatch(cell -> -plain.score(position.play(cell)) == score, "keeps the score")
                .allMatch(cell -> isTrue(shortlist.reason(), position, cell, plain), "fits the reason");
        assertThat(shortlist.reason() == Reason.WIN)
                .as("wins at once in %s", position)
                .isEqualTo(!position.completing(position.turn()).isEmpty());
        return shortlist;
    }

    private static boolean isTrue(Reason reason, Position position, int cell, PlainSearch plain) {
        Position after = position.play(cell);
        return switch (reason) {
            case ONLY_MOVE -> position.moves().size() == 1;
            case WIN -> after.win().isPresent();
            case BLOCK -> position.completing(after.turn()).contains(cell);
            case FORCED_WIN -> plain.score(after) < 0;
            case TRAP ->
                plain.score(after) == 0 && after.moves().stream().anyMatch(reply -> plain.score(after.play(reply)) > 0);
            case HOLD -> plain.score(after) == 0;
            case DELAY -> plain.score(position) < 0;
            default -> false;
        };
    }

    private Value.Exact valueOfMove(Position position, int cell) {
        return (Value.Exact) perfect.value(position.play(cell)).orElseThrow().forOpponent();
    }

    /** No line is one move from done, so the result takes some finding. */
    private Position quietPosition(Variant variant, int ply) {
        return Stream.generate(() -> randomGame(variant.start()))
                .flatMap(List::stream)
                .filter(position ->
                        position.ply() == ply && Tactics.winOrBlock(position).isEmpty())
                .findFirst()
                .orElseThrow();
    }

    private List<Position> randomGames(Variant variant, int games) {
        return Stream.generate(() -> randomGame(variant.start()))
                .limit(games)
                .flatMap(List::stream)
                .toList();
    }

    /** Every position that has a move to make. */
    private List<Position> randomGame(Position start) {
        List<Position> positions = new ArrayList<>();
        Position position = start;
        while (!position.isOver()) {
            positions.add(position);
            position = position.play(Heuristics.RANDOM.decide(position, random).cell());
        }
        return positions;
    }

    private static Engine cold() {
        return new PerfectGrid(new Lazy<>(ProofTable::large));
    }
}
