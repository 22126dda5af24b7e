package tictactoe.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static tictactoe.rules.Positions.randomGame;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** What holds on every board, checked along games of random moves. */
class VariantLawsTest {
    @Property(seed = "1", tries = 10)
    void aMoveLeavesItsMarkLiftsOnlyTheOneNextToGoAndPassesTheTurn(@ForAll long seed) {
        for (History game : randomGames(seed)) {
            for (int ply = 0; ply < game.length(); ply++) {
                Position before = game.upTo(ply).position();
                int cell = game.cells().get(ply);
                assertThat(before.markAt(cell)).isEmpty();
                for (int other = 0; other < before.layout().cells(); other++) {
                    Optional<Mark> expected = before.nextToGo(before.turn()).equals(Optional.of(other))
                            ? Optional.empty()
                            : before.markAt(other);
                    assertThat(before.play(cell).markAt(other))
                            .isEqualTo(other == cell ? Optional.of(before.turn()) : expected);
                }
                assertThat(before.play(cell).movesLeft())
                        .isEqualTo(before.movesLeft() - 1)
                        .isNotNegative();
                assertThat(before.play(cell).turn()).isEqualTo(before.turn().opponent());
            }
        }
    }

    @Property(seed = "2", tries = 50)
    void exactlyTheListedMovesAreAllowed(@ForAll long seed) {
        for (History game : randomGames(seed)) {
            for (int ply = 0; ply <= game.length(); ply++) {
                Position position = game.upTo(ply).position();
                assertThat(IntStream.range(-100, 200)
                                .filter(position::allows)
                                .boxed()
                                .toList())
                        .isEqualTo(position.moves());
                assertThat(position.moves().isEmpty()).isEqualTo(position.isOver());
            }
        }
    }

    @Property(seed = "3", tries = 20)
    void theLosingMovesAreThoseAfterWhichTheOpponentHasWon(@ForAll long seed) {
        for (Position position : positionsAlong(seed)) {
            assertThat(position.losing())
                    .isEqualTo(position.moves().stream()
                            .filter(cell -> position.play(cell)
                                    .win()
                                    .filter(win -> win.winner() != position.turn())
                                    .isPresent())
                            .toList());
        }
    }

    @Property(seed = "9", tries = 100)
    void aGameThatIsStoppedEarlyCouldNotHaveBeenWon(@ForAll long seed) {
        for (History game : randomGames(seed)) {
            if (IntStream.range(0, game.length())
                    .anyMatch(ply -> game.upTo(ply).position().endsTheGame())) {
                assertThat(game.position().win()).isEmpty();
            }
        }
    }

    @Property(seed = "4", tries = 50)
    void aGameIsRebuiltFromItsVariantAndMoves(@ForAll long seed) {
        for (History game : randomGames(seed)) {
            assertThat(History.of(game.variant(), game.cells())).isEqualTo(game);
        }
    }

    @Property(seed = "5", tries = 10)
    void everyMoveIsReadBackFromItsName(@ForAll long seed) {
        for (Position position : positionsAlong(seed)) {
            for (int cell : position.moves()) {
                assertThat(Notation.cell(position, position.variant().layout().name(cell)))
                        .hasValue(cell);
            }
        }
    }

    @Property(seed = "6", tries = 50)
    void everyGridPositionIsReadBackFromItsCells(@ForAll long seed) {
        for (Position position : positionsAlong(seed)) {
            if (position instanceof GridPosition grid) {
                assertThat(Notation.position(grid.toString(), Optional.empty()))
                        .isEqualTo(new Notation.Possible(grid, false));
            }
        }
    }

    @Property(seed = "7", tries = 20)
    void theCompletingMovesAreThoseThatWinABoard(@ForAll long seed) {
        for (Position position : positionsAlong(seed)) {
            assertThat(position.completing(position.turn()))
                    .isEqualTo(position.moves().stream()
                            .filter(cell -> winsItsBoard(position, cell))
                            .toList());
        }
    }

    @Property(seed = "8", tries = 10)
    void aMoveThatIsNotAllowedCannotBePlayed(@ForAll long seed) {
        for (History game : randomGames(seed)) {
            int first = game.cells().get(0);
            assertThatIllegalArgumentException().isThrownBy(() -> game.upTo(1).play(first));
            assertThatIllegalArgumentException().isThrownBy(() -> game.upTo(0).play(-1));
            assertThatIllegalArgumentException().isThrownBy(() -> game.play(first + 1));
        }
    }

    private static boolean winsItsBoard(Position position, int cell) {
        Position after = position.play(cell);
        return after.winnerOf(after.layout().boardOf(cell))
                .or(() -> after.win().map(Outcome.Win::winner))
                .equals(Optional.of(position.turn()));
    }

    private static List<Position> positionsAlong(long seed) {
        return randomGames(seed).stream()
                .flatMap(game -> IntStream.rangeClosed(0, game.length()).mapToObj(game::upTo))
                .map(History::position)
                .toList();
    }

    private static List<History> randomGames(long seed) {
        return Stream.of(Variant.values())
                .map(variant -> randomGame(variant, new Random(seed)))
                .toList();
    }
}
