package tictactoe.lineup;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.engine.Engine;
import tictactoe.engine.Reason;
import tictactoe.engine.heuristic.Heuristics;
import tictactoe.engine.heuristic.Tactics;
import tictactoe.rules.History;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.rules.Variant;

/** The targets of docs/engines.md, in as few seeded games as tell them. */
class LadderTest {
    /** With no time, no clock ends a search, and the games are the same on every machine. */
    private static final Engines ENGINES = new Engines(Duration.ZERO);

    private final SplittableRandom random = new SplittableRandom(1);

    @ParameterizedTest
    @EnumSource
    void theLevelsNameFourRungsInOrderAndEveryRungHasItsOwnFace(Variant board) {
        int fewest = switch (board) {
            case ULTIMATE -> 12;
            case FIVE, VANISHING -> 9;
            default -> 6;
        };
        List<Rung> rungs = IntStream.rangeClosed(1, Rung.countOn(board))
                .mapToObj(number -> new Rung(board, number))
                .toList();

        assertThat(rungs).hasSizeGreaterThanOrEqualTo(fewest).map(Rung::face).doesNotHaveDuplicates();
        assertThat(rungs).filteredOn(Rung::isNamed).map(Rung::level).containsExactly(Level.values());
        assertThat(Rung.of(Level.EASY, board).number()).isOne();
        assertThat(Rung.of(Level.UNBEATABLE, board).isTop()).isTrue();
        assertThat(belowTheTop(board, 1)).allMatch(Lineup.of(board)::isQuick);
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "ULTIMATE")
    void eachRungBeatsTheOneBelowButNotAlways(Variant board) {
        for (Rung rung : belowTheTop(board, 2)) {
            Duel duel = duel(board, rung, rung.step(-1).orElseThrow(), board == Variant.FIVE ? 200 : 1000);

            assertThat(duel.decided()).as("%s", rung).isGreaterThanOrEqualTo(10);
            assertThat(duel.won()).as("%s", rung).isBetween(58.0, 82.0);
        }
    }

    /** Its games are too dear for more than the order. */
    @Test
    void onUltimateEachRungBeatsTheOneBelow() {
        for (Rung rung : belowTheTop(Variant.ULTIMATE, 2)) {
            Duel duel = duel(Variant.ULTIMATE, rung, rung.step(-1).orElseThrow(), 40);

            assertThat(duel.losses()).as("%s", rung).isPositive().isLessThan(duel.wins());
        }
    }

    @Test
    void onUltimateMediumMostlyWinsASmallBoardOrElseSavesOne() {
        Engine medium = ENGINES.of(Level.MEDIUM, Variant.ULTIMATE);
        IntSummaryStatistics wins = new IntSummaryStatistics();
        IntSummaryStatistics saves = new IntSummaryStatistics();
        for (int games = 0; games < 40; games++) {
            History game = Duel.game(Variant.ULTIMATE, medium, Mark.X, medium, random);
            for (int move = 1; move <= game.length(); move++) {
                int cell = game.cells().get(move - 1);
                Tactics.winOrBlock(game.before(move))
                        .ifPresent(urgent -> (urgent.reason() == Reason.WIN ? wins : saves)
                                .accept(urgent.cells().contains(cell) ? 1 : 0));
            }
        }

        assertThat(wins.getAverage()).isGreaterThan(0.6);
        assertThat(saves.getAverage()).isGreaterThan(0.5);
    }

    @Test
    void withNoTimeAtAllTheTopOfUltimateStillBeatsTheRungBelow() {
        Rung top = Rung.of(Level.UNBEATABLE, Variant.ULTIMATE);

        assertThat(duel(Variant.ULTIMATE, top, top.step(-1).orElseThrow(), 20).score())
                .isGreaterThan(55);
    }

    @ParameterizedTest
    @EnumSource
    void randomHasAChanceOnTheFirstRungAndWinBlockAFairGameAgainstMedium(Variant board) {
        assertThat(duel(board, EngineName.RANDOM, Level.EASY, 300).score()).isBetween(15.0, 55.0);
        assertThat(duel(board, EngineName.WIN_BLOCK, Level.MEDIUM, 500).score()).isBetween(35.0, 65.0);
    }

    @ParameterizedTest
    @EnumSource
    void onlyTheFirstRungMissesAWinAndNoneFromMediumUpAllowsALoss(Variant board) {
        List<Position> positions = Blunders.tests(board, 60, random);
        for (Rung rung : belowTheTop(board, 1)) {
            Blunders blunders = Blunders.of(ENGINES.of(rung, board), positions, random);

            assertThat(blunders.missedWins() > 0)
                    .as("%s misses wins", rung)
                    .isEqualTo(rung.number() == 1 && board != Variant.MISERE);
            assertThat(blunders.allowedLosses() > 0)
                    .as("%s allows losses", rung)
                    .isEqualTo(rung.level() == Level.EASY);
        }
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "ULTIMATE")
    void noGameThatBeatHardOnceBeatsItOften(Variant board) {
        assertThat(Trick.bestRate(board, ENGINES.of(Level.HARD, board), 60, random))
                .isPositive()
                .isLessThanOrEqualTo(30);
    }

    @Test
    void theSearchForTricksFindsTheOneThatAlwaysWorks() {
        assertThat(Trick.bestRate(Variant.CLASSIC, Heuristics.LINE_COUNT, 100, random))
                .isEqualTo(100);
    }

    private Duel duel(Variant board, BotChoice first, BotChoice second, int games) {
        return Duel.play(board, ENGINES.of(first, board), ENGINES.of(second, board), games, random);
    }

    private static List<Rung> belowTheTop(Variant board, int from) {
        return IntStream.range(from, Rung.countOn(board))
                .mapToObj(number -> new Rung(board, number))
                .toList();
    }
}
