package tictactoe.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** What holds on every board, checked along games of random moves. */
class VariantLawsTest {
    @Property(seed = "1", tries = 50)
    void aMoveLeavesItsMarkForGoodAndPassesTheTurn(@ForAll long seed) {
        for (History game : randomGames(seed)) {
            for (int ply = 0; ply < game.length(); ply++) {
                Position before = game.upTo(ply).position();
                int cell = game.cells().get(ply);
                assertThat(before.markAt(cell)).isEmpty();
                assertThat(game.position().markAt(cell)).contains(before.turn());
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

    @Property(seed = "3", tries = 50)
    void onlyTheLastToMoveCanHaveWon(@ForAll long seed) {
        for (History game : randomGames(seed)) {
            assertThat(game.position().win().map(Outcome.Win::winner))
                    .isNotEqualTo(Optional.of(game.position().turn()));
        }
    }

    @Property(seed = "4", tries = 50)
    void aGameIsRebuiltFromItsVariantAndMoves(@ForAll long seed) {
        for (History game : randomGames(seed)) {
            assertThat(History.of(game.variant(), game.cells())).isEqualTo(game);
        }
    }

    private static List<History> randomGames(long seed) {
        return Stream.of(Variant.values())
                .map(variant -> randomGame(variant, new Random(seed)))
                .toList();
    }

    private static History randomGame(Variant variant, Random random) {
        History game = History.empty(variant);
        while (!game.position().isOver()) {
            List<Integer> moves = game.position().moves();
            game = game.play(moves.get(random.nextInt(moves.size())));
        }
        return game;
    }
}
