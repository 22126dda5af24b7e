package tictactoe.feature.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import tictactoe.common.Result;
import tictactoe.match.Searches;
import tictactoe.platform.discord.BasicRefusal;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.runtime.Meters;
import tictactoe.rules.Position;
import tictactoe.standin.ManualClock;

class RunsTest {
    private static final PuzzleCalendar CALENDAR = new PuzzleCalendar();

    private final Queue<Runnable> pool = new ArrayDeque<>();
    private final RunSupply supply = new RunSupply(
            new Searches((choice, board, effort) -> CALENDAR.solverOf(board), pool::add, pool::add, Meters.none()));
    private final Runs runs = new Runs(supply, CALENDAR, new ManualClock());

    @Test
    void aCrowdHoldsOnePlaceInThePoolAndPastALimitIsTurnedAway() {
        for (int seed = 0; seed < RunSupply.MOST_WAITING; seed++) {
            assertThat(supply.of(seed, 1).ifDone()).isPresent();
        }
        assertThat(supply.of(-1, 1)).isEqualTo(Result.refused(BasicRefusal.BUSY));
        assertThat(supply.of(0, 1).ifDone()).isPresent();
        for (int seed = 0; seed < RunSupply.MOST_WAITING; seed++) {
            assertThat(pool).hasSize(1);
            pool.remove().run();
        }
        assertThat(supply.of(-1, 1).ifDone()).isPresent();
    }

    @Test
    void theMoveThatSolvesAPuzzleBringsTheNextWithoutWaitingForASearch() {
        RunState state = runs.at(new RunStep(5, 0, 0, List.of()), Study.Cursor.LATEST)
                .ifDone()
                .orElseThrow()
                .join();
        while (state.step().number() < 17) {
            while (!pool.isEmpty()) {
                pool.remove().run();
            }
            Position position = state.study().shown().position();
            int best = CALENDAR.solverOf(position.variant())
                    .consider(position)
                    .cells()
                    .get(0);
            RunStep.Target target = RunStep.read(
                            ButtonId.parse(state.step().then(best).id().toString())
                                    .orElseThrow())
                    .orElseThrow();
            CompletableFuture<RunState> answer = runs.click(1, target).ifDone().orElseThrow();
            assertThat(answer.isDone()).isTrue();
            state = answer.join();
            assertThat(state.standing().misses()).isZero();
        }
    }

    @Test
    void anIdThatNoRunCanHaveGivenIsNotRead() {
        ButtonId id = new RunStep(PuzzleIds.SUBJECTS - 1, 9, 2, List.of(24, 3)).id();
        assertThat(RunStep.read(id)).isPresent();
        assertThat(List.of(
                        new ButtonId(id.action(), id.subject() - 1, id.turn(), id.argument()),
                        new ButtonId(id.action(), id.subject(), id.turn() + 512, id.argument()),
                        new ButtonId(id.action(), id.subject(), id.turn(), id.argument() + 1),
                        new ButtonId(PuzzleAction.SHARE_RUN, id.subject(), id.turn(), id.argument()),
                        new RunStep(1, 1, 2, List.of()).id()))
                .allSatisfy(forged -> assertThat(RunStep.read(forged)).isEmpty());
    }
}
