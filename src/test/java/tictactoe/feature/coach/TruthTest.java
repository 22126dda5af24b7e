package tictactoe.feature.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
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
import tictactoe.rules.Grid;
import tictactoe.rules.History;
import tictactoe.rules.Mark;
import tictactoe.rules.Notation;
import tictactoe.rules.Outcome;
import tictactoe.rules.Position;
import tictactoe.rules.SmallBoard;
import tictactoe.rules.UltimatePosition;
import tictactoe.rules.Variant;
import tictactoe.text.GameText;
import tictactoe.text.Languages;
import tictactoe.text.Words;

/**
 * Reads back the English of every reason, hint and review line along seeded games, and holds it to a plain search and to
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
                assertThat(isTrue(said.substring(said.lastIndexOf(": ") + 2), position, move.cell()))
                        .as("%s in %s: %s", choice, position, said)
                        .isTrue();
                if (choice == Level.HARD || choice == Level.UNBEATABLE) {
                    assertThat(said).doesNotContain("at random");
                }
            }
            checkHint(text, position);
        }
        assertThat(positions).hasSizeGreaterThan(50);
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "ULTIMATE")
    void everyLineOfAReviewIsTrue(Variant variant) {
        Engine judge = ENGINES.of(Level.UNBEATABLE, variant);
        games(variant).limit(40).forEach(game -> {
            Review review = new Review(
                    game, Review.positionsOf(game).stream().map(judge::consider).toList());
            ReviewText text = new ReviewText(review, new GameText(ENGLISH, variant), Mark::name);
            assertThat(text.summary().contains("No move gave"))
                    .isEqualTo(review.slips().isEmpty() && game.position().win().isEmpty());
            IntStream.rangeClosed(1, game.length())
                    .filter(move -> isSearchable(game.before(move)))
                    .forEach(move -> checkStep(
                            text.step(move), game.before(move), game.cells().get(move - 1)));
        });
    }

    @Test
    void aLostGameOfUltimateIsNeverFaultless() {
        Engine judge = ENGINES.of(Level.UNBEATABLE, Variant.ULTIMATE, 0);
        assertThat(games(Variant.ULTIMATE)
                        .filter(game -> game.position().win().isPresent())
                        .limit(10))
                .hasSize(10)
                .allSatisfy(game -> {
                    Review review = new Review(
                            game,
                            Review.positionsOf(game).stream()
                                    .map(judge::consider)
                                    .toList());

                    assertThat(review.slips())
                            .map(Review.Slip::side)
                            .contains(game.position().turn());
                    assertThat(new ReviewText(review, new GameText(ENGLISH, Variant.ULTIMATE), Mark::name).summary())
                            .containsPattern("[▁-█]{10}")
                            .contains("Largest drops");
                });
    }

    private void checkHint(GameText text, Position position) {
        Decision advice = ENGINES.of(Level.UNBEATABLE, position.variant()).decide(position, random);
        String hint = text.hint(position, advice);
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

    private void checkStep(String said, Position before, int cell) {
        int had = Integer.signum(plain.score(before));
        int left = -Integer.signum(plain.score(before.play(cell)));
        Matcher slip = Pattern.compile("threw away (a win|the draw)\\. (\\S+)").matcher(said);
        assertThat(slip.find()).as("%s: %s", before, said).isEqualTo(left < had);
        if (left < had) {
            assertThat(slip.group(1)).isEqualTo(had > 0 ? "a win" : "the draw");
            assertThat(-Integer.signum(plain.score(
                            before.play(Notation.cell(before, slip.group(2)).orElseThrow()))))
                    .isEqualTo(had);
        }
        assertThat(said.lines().reduce((first, last) -> last).orElseThrow())
                .contains(
                        left == 0
                                ? "a draw"
                                : (left > 0 ? before.turn() : before.turn().opponent()) + " wins");
    }

    private boolean isTrue(String reason, Position before, int cell) {
        Position after = before.play(cell);
        Mark mover = before.turn();
        Mark other = mover.opponent();
        List<Integer> line = named(reason, "(\\w+(?:-\\w+)+)", before, cell);
        List<Integer> cells = named(reason, "(?:at|clear of) (\\w?\\d(?:, \\w?\\d)*)", before, cell);
        boolean blocks = line.contains(cell) && lacksOnly(before, other, line, cell);
        boolean forks = cells.size() > 1
                && waysToWin(after, mover).equals(cells)
                && waysToWin(after, other).isEmpty();
        return switch (reason.replaceAll("\\b[a-e]?\\d+([-,] ?[a-e]?\\d)*\\b", "#")
                .replaceAll("\\.$", "")) {
            case "it picked a cell at random",
                    "it came out best when looking ahead",
                    "it scores best on a count of open lines" -> true;
            case "it was the only move left" -> before.moves().size() == 1;
            case "it takes the centre when it can" -> cell == 4;
            case "a corner is on more lines than an edge" -> Set.of(0, 2, 6, 8).contains(cell);
            case "it completes #" -> after.win().equals(Optional.of(new Outcome.Win(mover, line)));
            case "it completes the line of boards #" ->
                after.win()
                        .equals(Optional.of(new Outcome.Win(
                                mover,
                                line.stream().map(before.layout()::withinBoard).toList())));
            case "it wins that board with #" ->
                lacksOnly(before, mover, line, cell) && after.winnerOf(cell / 9).isPresent();
            case "it blocks #" -> blocks;
            case "it makes a fork, with wins waiting at #" -> forks;
            case "it blocks # and makes a fork, with wins waiting at #" -> blocks && forks;
            case "it threatens #" ->
                line.contains(cell)
                        && line.stream().anyMatch(next -> after.allows(next) && lacksOnly(after, mover, line, next));
            case "it stops a fork at #" ->
                cells.equals(forkCells(before, other))
                        && forkCells(after, other).isEmpty();
            case "it is a quiet move" ->
                !waysToWin(before, other).contains(cell)
                        && waysToWin(before, mover).containsAll(waysToWin(after, mover));
            case "it forces a win" -> plain.score(after) < 0;
            case "it forces a win in # moves" ->
                plain.score(after) < 0 && reason.contains(" " + (plain.winnersMoves(after) + 1) + " ");
            case "every reply now loses at once" -> after.moves().stream().allMatch(reply -> losesAtOnce(after, reply));
            case "every free cell loses" -> before.moves().stream().allMatch(any -> losesAtOnce(before, any));
            case "it stays clear of #, which would lose at once" ->
                !losesAtOnce(before, cell) && cells.stream().allMatch(any -> losesAtOnce(before, any));
            case "it holds the draw" -> plain.score(after) == 0;
            case "it is safe, and leaves room for a mistake" -> plain.score(after) == 0 && canGoWrong(after);
            case "it holds out the longest" -> plain.score(before) < 0 && -plain.score(after) == plain.score(before);
            default -> throw new AssertionError("a reason that this test does not know: " + reason);
        };
    }

    private boolean canGoWrong(Position position) {
        return position.moves().stream()
                .map(position::play)
                .anyMatch(next -> plain.score(next) > 0
                        || next.moves().stream()
                                .map(next::play)
                                .anyMatch(later -> plain.score(later) == 0 && canGoWrong(later)));
    }

    private static boolean losesAtOnce(Position position, int cell) {
        return position.play(cell)
                .win()
                .filter(win -> win.winner() != position.turn())
                .isPresent();
    }

    /** Whether the side holds all else of a true line, with marks that its next move leaves in place. */
    private static boolean lacksOnly(Position position, Mark side, List<Integer> line, int cell) {
        return lines(position)
                        .contains(line.stream()
                                .map(position.layout()::withinBoard)
                                .toList())
                && line.stream()
                        .filter(held -> !position.markAt(held).equals(Optional.of(side))
                                || position.nextToGo(side).equals(Optional.of(held)))
                        .toList()
                        .equals(List.of(cell));
    }

    private static List<Integer> waysToWin(Position position, Mark side) {
        return position.moves().stream()
                .filter(cell -> lines(position).stream().anyMatch(line -> lacksOnly(position, side, line, cell)))
                .filter(cell -> position.completing(side).contains(cell))
                .toList();
    }

    private static List<Integer> forkCells(Position position, Mark side) {
        List<Integer> open = position.moves().stream()
                .filter(cell -> !waysToWin(position, side).contains(cell))
                .toList();
        return open.stream()
                .filter(cell -> open.stream()
                                .filter(next -> !next.equals(cell)
                                        && lines(position).stream()
                                                .anyMatch(line -> Set.copyOf(line.stream()
                                                                .filter(held -> !position.markAt(held)
                                                                        .equals(Optional.of(side)))
                                                                .toList())
                                                        .equals(Set.of(cell, next))))
                                .count()
                        > 1)
                .toList();
    }

    private static List<List<Integer>> lines(Position position) {
        return Arrays.stream(Notation.grids().get(position.layout().side() - 3).lines())
                .mapToObj(Grid::cellsOf)
                .toList();
    }

    private static List<Integer> named(String reason, String pattern, Position position, int near) {
        return Pattern.compile(pattern)
                .matcher(reason)
                .results()
                .flatMap(found -> Stream.of(found.group(1).split("-|, ")))
                .map(name -> position.layout()
                        .read(name, List.of(position.layout().boardOf(near)))
                        .orElseThrow())
                .toList();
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
