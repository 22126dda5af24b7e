package tictactoe.lineup;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.rules.Positions.diagram;
import static tictactoe.rules.Positions.live;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.engine.Shortlist;
import tictactoe.engine.solver.PlainSearch;
import tictactoe.rules.Mark;
import tictactoe.rules.Position;
import tictactoe.rules.Variant;

class ClassicLevelsTest {
    private static final Engines ENGINES = new Engines(Duration.ofMillis(20));

    private final PlainSearch plain = new PlainSearch();

    @ParameterizedTest
    @EnumSource(Mark.class)
    void unbeatableLosesNoLine(Mark side) {
        assertThat(canLose(Level.UNBEATABLE, side, Variant.CLASSIC.start())).isFalse();
    }

    @Test
    void unbeatableWinsSoonestAndLosesLatest() {
        for (Position position : live()) {
            assertThat(consider(Level.UNBEATABLE, position).cells())
                    .as("%s", position)
                    .allMatch(cell -> -plain.score(position.play(cell)) == plain.score(position));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"MEDIUM", "HARD", "UNBEATABLE"})
    void anImmediateWinIsNeverPassedOver(Level level) {
        for (Position position : live()) {
            List<Integer> wins = position.completing(position.turn());
            if (!wins.isEmpty()) {
                assertThat(consider(level, position).cells()).as("%s", position).isSubsetOf(wins);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"MEDIUM", "HARD", "UNBEATABLE"})
    void aThreatIsBlocked(Level level) {
        assertThat(consider(level, diagram("XX. .O. ...")).cells()).containsExactly(2);
    }

    @ParameterizedTest
    @EnumSource(names = {"RANDOM", "WIN_BLOCK", "PERFECT"})
    void everyMoveIsLegalAndItsReasonIsTrue(EngineName engine) {
        for (Position position : live()) {
            Shortlist shortlist = consider(engine, position);
            assertThat(shortlist.cells())
                    .as("%s in %s", shortlist.reason(), position)
                    .isNotEmpty()
                    .isSubsetOf(position.moves())
                    .allMatch(cell -> isTrue(shortlist, position, cell));
        }
    }

    private boolean isTrue(Shortlist shortlist, Position position, int cell) {
        Position after = position.play(cell);
        return switch (shortlist.reason()) {
            case RANDOM -> shortlist.cells().equals(position.moves());
            case ONLY_MOVE -> position.moves().size() == 1;
            case WIN -> after.win().isPresent();
            case BLOCK -> position.completing(after.turn()).contains(cell);

            case FORCED_WIN -> plain.score(after) < 0;
            case TRAP -> plain.score(after) == 0 && canBeat(position.turn(), after);
            case HOLD -> plain.score(after) == 0;
            case DELAY -> plain.score(position) < 0;
            default -> throw new AssertionError(shortlist.reason() + " is no reason on the classic board");
        };
    }

    /** Whether some mistake, now or later, lets the unbeatable level win from this side. */
    private static boolean canBeat(Mark side, Position position) {
        return canBeWonBy(side, Level.UNBEATABLE, side, position);
    }

    private static boolean canLose(Level level, Mark side, Position position) {
        return canBeWonBy(side.opponent(), level, side, position);
    }

    private static boolean canBeWonBy(Mark winner, Level level, Mark side, Position position) {
        if (position.isOver()) {
            return position.win().filter(win -> win.winner() == winner).isPresent();
        }
        List<Integer> moves =
                position.turn() == side ? consider(level, position).cells() : position.moves();
        return moves.stream().anyMatch(cell -> canBeWonBy(winner, level, side, position.play(cell)));
    }

    private static Shortlist consider(BotChoice choice, Position position) {
        return ENGINES.of(choice, Variant.CLASSIC).consider(position);
    }
}
