package tictactoe.engine.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.engine.heuristic.Taste;
import tictactoe.engine.rival.Sight;
import tictactoe.engine.rival.Sight.Prospect;
import tictactoe.rules.History;
import tictactoe.rules.Position;
import tictactoe.rules.Positions;
import tictactoe.rules.Variant;

class LookAheadTest {
    /** One table for every board and reach, as in the bot. */
    private static final Sight SIGHT = Solvers.forEndings().lookAhead(Taste.OPEN_LINES);

    private final PlainSearch plain = new PlainSearch();
    private final Random random = new Random(1);

    @ParameterizedTest
    @CsvSource({"CLASSIC, 0, 6", "MISERE, 0, 9", "VANISHING, 6, 14", "FOUR, 9, 4", "FIVE, 18, 6"})
    void itSeesEveryResultWithinReachAndNoneBeyond(Variant board, int fromPly, int longest) {
        Set<Integer> seen = new HashSet<>();
        for (int games = 0; games < 20; games++) {
            History game = Positions.randomGame(board, random);
            for (int move = fromPly + 1; move <= game.length(); move++) {
                Position position = game.before(move);
                int reach = random.nextInt(longest + 1);
                for (Prospect prospect : SIGHT.look(position, reach).prospects()) {
                    int score = -plain.score(position.play(prospect.cell()));
                    int plies = 100 - Math.abs(score) - position.ply();
                    int standing = Integer.signum(score) * Math.max(0, reach + 1 - plies);

                    assertThat(prospect.standing())
                            .as("%s in %s", prospect, position)
                            .isEqualTo(standing);
                    assertThat(prospect.winIn()).isEqualTo(standing > 0 ? (plies + 1) / 2 : 0);
                    seen.add(Integer.signum(standing));
                }
            }
        }

        assertThat(seen).containsOnly(-1, 0, 1);
    }
}
