package tictactoe.feature.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.engine.Engine;
import tictactoe.engine.Value;
import tictactoe.engine.solver.PlainSearch;
import tictactoe.lineup.EngineName;
import tictactoe.lineup.Engines;
import tictactoe.match.Searches;
import tictactoe.platform.runtime.Meters;
import tictactoe.rules.History;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.rules.Variant;
import tictactoe.text.GameText;
import tictactoe.text.Languages;
import tictactoe.text.Words;

/** Holds what reviews of seeded games say to a plain search, in the positions near enough to the end for one. */
class LessonTest {
    private static final Engines ENGINES = new Engines(Duration.ZERO);
    private static final Searches SEARCHES = new Searches(ENGINES::of, Runnable::run, Runnable::run, Meters.none());
    private static final Words ENGLISH = Languages.bundled().english();
    private static final Map<Variant, Integer> FROM_MOVE = Map.of(Variant.FOUR, 8, Variant.FIVE, 15);

    private final Judge judge = new Judge(SEARCHES);
    private final PlainSearch plain = new PlainSearch();
    private final Random random = new Random(1);

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "ULTIMATE")
    void everyVerdictIsTrue(Variant variant) {
        int from = FROM_MOVE.getOrDefault(variant, 0);
        int questions = 0;
        int losses = 0;
        for (History game : games(variant)
                .filter(game -> game.length() > from)
                .limit(variant == Variant.FIVE ? 20 : 30)
                .toList()) {
            Review review = review(judge, game);
            Optional<Mark> loser = game.position().win().map(win -> win.winner().opponent());
            ReviewText text = new ReviewText(review, loser, new GameText(ENGLISH, variant), Mark::name);
            int losing = loser.map(side -> lastHeld(game, side, from)).orElse(-1);
            if (losing >= 0) {
                assertThat(review.opening(loser)).as("%s", game).isEqualTo(losing);
                losses++;
            }
            assertThat(text.summary().contains("No move gave"))
                    .isEqualTo(review.slips().isEmpty() && loser.isEmpty());
            for (int moves = from; moves < game.length(); moves++) {
                Lesson lesson = new Lesson(review, moves);
                checkStep(lesson, text, moves == losing);
                checkTries(lesson);
                questions += lesson.slip().isPresent() ? 1 : 0;
            }
        }
        assertThat(questions).isGreaterThan(9);
        assertThat(losses).isGreaterThan(2);
    }

    @Test
    void onUltimateATryAgreesWithTheReviewAndWithItsColours() {
        games(Variant.ULTIMATE)
                .filter(game -> game.position().win().isPresent())
                .limit(3)
                .forEach(game -> {
                    Review review = review(judge, game);

                    assertThat(review.losingSlip(game.position().turn())).isPresent();
                    assertThat(new ReviewText(
                                            review, Optional.empty(), new GameText(ENGLISH, game.variant()), Mark::name)
                                    .summary())
                            .containsPattern("[▁-█]{10}")
                            .contains("Largest drops");
                    review.slips().forEach(slip -> checkEstimates(new Lesson(review, slip.move() - 1), slip));
                });
    }

    @Test
    void aReviewOfUltimateThatIsMadeAgainIsTheSame() {
        List<History> games = games(Variant.ULTIMATE).limit(2).toList();
        review(judge, games.get(0));

        assertThat(review(judge, games.get(1))).isEqualTo(review(new Judge(SEARCHES), games.get(1)));
    }

    private void checkStep(Lesson lesson, ReviewText text, boolean lostTheGame) {
        Position before = lesson.position();
        int had = result(before);
        int left = -result(before.play(lesson.played().orElseThrow()));
        boolean excused = before.variant() == Variant.VANISHING && lesson.moves() == 0;
        String arrival = text.arrival(lesson.moves() + 1);

        assertThat(lesson.slip().isPresent()).as("%s", before).isEqualTo(left < had && !excused);
        assertThat(text.worth(lesson.moves() + 1))
                .contains(
                        left == 0
                                ? "a draw"
                                : (left > 0 ? before.turn() : before.turn().opponent()) + " wins");
        assertThat(arrival.contains("lost the game")).isEqualTo(lostTheGame);
        assertThat(arrival.contains("threw away " + (had > 0 ? "a win" : "the draw")))
                .isEqualTo(lesson.slip().isPresent() && !lostTheGame);
        lesson.slip()
                .ifPresent(slip -> assertThat(-result(before.play(slip.kept()))).isEqualTo(had));
    }

    private void checkTries(Lesson lesson) {
        Position before = lesson.position();
        int had = result(before);
        int left = -result(before.play(lesson.played().orElseThrow()));
        Lesson.Colours colours = colours(lesson);
        assertThat(colours.proven()).isTrue();
        for (int cell : before.moves()) {
            Position after = before.play(cell);
            int result = -result(after);
            Lesson.Try tried = attempt(lesson, cell);
            String said = text(lesson).of(tried);

            assertThat(colours.cells().get(cell)).isEqualTo(Value.Exact.ofScore(result));
            assertThat(said)
                    .as("%s at %d", before, cell)
                    .contains(result == 0 ? "a draw" : (result > 0 ? before.turn() : after.turn()) + " wins");
            assertThat(said.contains("Well found")).isEqualTo(lesson.slip().isPresent() && result == had);
            assertThat(said.contains("Better, but"))
                    .isEqualTo(lesson.slip().isPresent() && left < result && result < had);
            tried.reply()
                    .ifPresent(reply ->
                            assertThat(result(after.play(reply.cell()))).isEqualTo(result));
        }
    }

    private void checkEstimates(Lesson lesson, Review.Slip slip) {
        Lesson.Colours colours = colours(lesson);
        assertThat(attempt(lesson, slip.kept()).worth()).isEqualTo(slip.had());
        assertThat(attempt(lesson, lesson.played().orElseThrow()).worth()).isEqualTo(slip.left());
        for (int cell : lesson.options()) {
            Lesson.Try tried = attempt(lesson, cell);
            String said = text(lesson).of(tried);
            boolean praised = said.contains("Well found");

            assertThat(said.contains("Estimate, not proven")).isEqualTo(tried.worth() instanceof Value.Estimate);
            assertThat(praised || cell != slip.kept()).isTrue();
            assertThat(!praised || tried.worth().share() > slip.left().share()).isTrue();
            assertThat(colours.cells().get(cell)).isEqualTo(colours.proven() ? tried.worth() : colourOf(said));
        }
    }

    private static Value.Exact colourOf(String said) {
        if (said.contains("Well found")) {
            return Value.Exact.WIN;
        }
        return said.contains("Better, but") ? Value.Exact.DRAW : Value.Exact.LOSS;
    }

    /** The last step at which this side was not lost, or -1. */
    private int lastHeld(History game, Mark side, int from) {
        for (int moves = game.length(); moves >= from; moves--) {
            Position position = game.upTo(moves).position();
            if (position.turn() == side && result(position) >= 0) {
                return moves;
            }
        }
        return -1;
    }

    private int result(Position position) {
        return Integer.signum(plain.score(position));
    }

    private Lesson.Try attempt(Lesson lesson, int cell) {
        return judge.ask(lesson.position().variant(), engine -> lesson.attempt(engine, cell))
                .join();
    }

    private Lesson.Colours colours(Lesson lesson) {
        return judge.ask(
                        lesson.position().variant(),
                        engine -> lesson.colours(lesson.options().stream()
                                .collect(Collectors.toMap(Function.identity(), cell -> lesson.worth(engine, cell)))))
                .join();
    }

    private static LessonText text(Lesson lesson) {
        return new LessonText(lesson, new GameText(ENGLISH, lesson.position().variant()), Mark::name);
    }

    private static Review review(Judge judge, History game) {
        return new Review(
                game,
                false,
                judge.askInTurn(game.variant(), Review.positionsOf(game), Engine::consider)
                        .join());
    }

    private Stream<History> games(Variant variant) {
        return Stream.generate(() -> {
            History game = History.empty(variant);
            while (!game.position().endsTheGame()) {
                Engine player = ENGINES.of(random.nextInt(4) == 0 ? EngineName.RANDOM : EngineName.WIN_BLOCK, variant);
                game = game.play(player.decide(game.position(), random).cell());
            }
            return game;
        });
    }
}
