package tictactoe.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.rules.Positions.diagram;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WinSearchTest {
    @Test
    void anOpenLineIsNoWinForASideWithNoMoveLeft() {
        Position position = diagram("OXO XXO .OX");

        assertThat(WinSearch.canWin(Mark.O, position)).isFalse();
    }

    @Test
    void onMisereASideWinsWithNoMoveOfItsOwn() {
        Position mustMakeALine =
                History.of(Variant.MISERE, List.of(0, 3, 1, 4, 5, 7, 6, 8)).position();

        assertThat(WinSearch.canWin(Mark.O, mustMakeALine)).isTrue();
        assertThat(WinSearch.canWin(Mark.X, mustMakeALine)).isFalse();
    }

    @Test
    void onVanishingTheSixtiethMoveIsTheLastChance() {
        Position last = Positions.vanishing(0x125, 0x349, 59);

        assertThat(WinSearch.canWin(Mark.X, last)).isFalse();
    }

    /** X needs the last cell of boards 2 and 3, and each sends O to take the other. Three boards are still empty. */
    @Test
    void aWinIsNotAssumedWhereThereIsTooMuchToTry() {
        SmallBoard xs = new SmallBoard(0b111, 0);
        SmallBoard os = new SmallBoard(0, 0b111);
        SmallBoard empty = new SmallBoard(0, 0);
        SmallBoard second = new SmallBoard(0b001_100_011, 0b110_011_000);
        SmallBoard third = new SmallBoard(0b001_100_101, 0b110_011_000);
        Position trap = new UltimatePosition(List.of(xs, second, third, empty, os, empty, os, empty, os), 1 << 3, 28);

        assertThat(trap.hasRoomToWin(Mark.X)).isTrue();
        assertThat(WinSearch.canWin(Mark.X, trap)).isFalse();
        assertThat(WinSearch.canWin(Mark.O, trap)).isTrue();
    }

    @ParameterizedTest
    @EnumSource(Variant.class)
    void eitherSideCanWinFromTheStart(Variant variant) {
        assertThat(Mark.values()).allMatch(side -> WinSearch.canWin(side, variant.start()));
    }

    @ParameterizedTest
    @EnumSource(Variant.class)
    void itAgreesWithTryingEverything(Variant variant) {
        Random random = new Random(1);
        for (int round = 0; round < 100; round++) {
            History game = Positions.randomGame(variant, random);
            for (Mark side : Mark.values()) {
                Map<Position, Boolean> known = new HashMap<>();
                for (int ply = game.length(); ply >= 0; ply--) {
                    Position position = game.upTo(ply).position();
                    if (cellsLeft(position) <= 9) {
                        assertThat(WinSearch.canWin(side, position))
                                .as("%s after %s", side, game.upTo(ply).cells())
                                .isEqualTo(wins(side, position, known));
                    }
                }
            }
        }
    }

    private static long cellsLeft(Position position) {
        return position instanceof UltimatePosition ultimate
                ? ultimate.boards().stream()
                        .filter(SmallBoard::isOpen)
                        .mapToInt(board -> Integer.bitCount(board.free()))
                        .sum()
                : position.movesLeft();
    }

    private static boolean wins(Mark side, Position position, Map<Position, Boolean> known) {
        Boolean wins = known.get(position);
        if (wins == null) {
            wins = position.win().filter(win -> win.winner() == side).isPresent()
                    || position.moves().stream().anyMatch(cell -> wins(side, position.play(cell), known));
            known.put(position, wins);
        }
        return wins;
    }
}
