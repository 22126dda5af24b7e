package tictactoe.feature.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.engine.Decision;
import tictactoe.engine.Engine;
import tictactoe.engine.Value;
import tictactoe.engine.solver.PlainSearch;
import tictactoe.lineup.BotChoice;
import tictactoe.lineup.EngineName;
import tictactoe.lineup.Engines;
import tictactoe.lineup.Level;
import tictactoe.rules.History;
import tictactoe.rules.Position;
import tictactoe.rules.SmallBoard;
import tictactoe.rules.UltimatePosition;
import tictactoe.rules.Variant;
import tictactoe.text.Claims;
import tictactoe.text.GameText;
import tictactoe.text.Languages;
import tictactoe.text.Words;

/**
 * Reads back the English of every reason and hint along seeded games, and holds it to a plain search and to
 * the cells on the board. Only positions near enough to the end for that search are asked about.
 */
class TruthTest {
    private static final Engines ENGINES = new Engines(Duration.ofMillis(2));
    private static final Words ENGLISH = Languages.bundled().english();
    private static final Map<Variant, Integer> FROM_MOVE = Map.of(Variant.FOUR, 8, Variant.FIVE, 16);

    private final PlainSearch plain = new PlainSearch();
    private final Random random = new Random(1);

    @ParameterizedTest
    @EnumSource
    void everyReasonAndHintIsTrue(Variant variant) {
        GameText text = new GameText(ENGLISH, variant);
        List<BotChoice> choices = Stream.<BotChoice>concat(Stream.of(Level.values()), Stream.of(EngineName.values()))
                .filter(choice -> choice.plays(variant) && choice != EngineName.MINIMAX)
                .toList();
        List<Position> positions = games(variant)
                .flatMap(game -> Review.positionsOf(game).stream())
                .filter(this::isSearchable)
                .toList();
        for (Position position : positions) {
            for (BotChoice choice : choices) {
                Decision move = ENGINES.of(choice, variant).decide(position, random);
                String said = text.move("Bot", position, move);
                assertThat(new Claims(position, move.cell(), plain).falseIn(said))
                        .as("%s in %s: %s", choice, position, said)
                        .isEmpty();
                if (choice instanceof Level) {
                    assertThat(said).doesNotContain("at random");
                }
            }
            checkHint(text, position);
        }
        assertThat(positions).hasSizeGreaterThan(50);
    }

    private void checkHint(GameText text, Position position) {
        Decision advice = ENGINES.of(Level.UNBEATABLE, position.variant()).decide(position, random);
        String hint = text.hint(position, advice);
        assertThat(new Claims(position, advice.cell(), plain)
                        .falseIn(hint.lines().findFirst().orElseThrow()))
                .as("%s: %s", position, hint)
                .isEmpty();
        int score = plain.score(position);
        if (advice.value().orElseThrow() instanceof Value.Exact) {
            assertThat(List.of(hint.contains("is won"), hint.contains("is lost")))
                    .as("%s: %s", position, hint)
                    .containsExactly(score > 0, score < 0);
            assertThat(Integer.signum(-plain.score(position.play(advice.cell()))))
                    .isEqualTo(Integer.signum(score));
        } else {
            assertThat(hint).doesNotContain("is won", "is lost");
        }
        List<Integer> threats = position.completing(position.turn().opponent());
        if (score < 0 && !threats.isEmpty() && !position.layout().isNested()) {
            assertThat(threats).as("the threats in %s", position).contains(advice.cell());
        }
    }

    private boolean isSearchable(Position position) {
        if (position instanceof UltimatePosition ultimate) {
            return ultimate.boards().stream()
                            .filter(SmallBoard::isOpen)
                            .mapToInt(board -> 9 - Integer.bitCount(board.xs() | board.os()))
                            .sum()
                    <= 10;
        }
        return position.ply() >= FROM_MOVE.getOrDefault(position.variant(), 0);
    }

    /** Players who block make games long enough to reach every kind of ending. */
    private Stream<History> games(Variant variant) {
        return Stream.generate(() -> {
                    History game = History.empty(variant);
                    Engine player = ENGINES.of(random.nextInt(4) == 0 ? Level.EASY : Level.MEDIUM, variant);
                    while (!game.position().endsTheGame()) {
                        game = game.play(player.decide(game.position(), random).cell());
                    }
                    return game;
                })
                .limit(80);
    }
}
