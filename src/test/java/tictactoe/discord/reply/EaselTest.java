package tictactoe.discord.reply;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.duel;
import static tictactoe.game.Fixtures.matchOf;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tictactoe.game.Match;
import tictactoe.standin.Patience;

class EaselTest {
    private final List<Runnable> timers = new ArrayList<>();
    private final Easel easel = new Easel(timers::add);
    private final Match first = matchOf(1, duel(4));
    private final Match second = first.with(duel(4, 0));
    private final Match third = second.with(duel(4, 0, 8));

    @Test
    void aClickWaitsForThePaintBeforeItAndThenNothingIsOwed() {
        assertThat(easel.turn(first)).isDone();
        var turn = easel.turn(second);
        assertThat(turn).isNotDone();

        assertThat(easel.finish(first, false)).isEmpty();

        assertThat(turn).succeedsWithin(Patience.LIMIT);
        timers.forEach(Runnable::run);
        assertThat(easel.finish(second, false)).isEmpty();
        assertThat(easel.tryBegin(second)).as("whether the easel is free").isTrue();
    }

    @Test
    void aClickThatCouldWaitNoLongerIsPaintedAgainAfterTheSlowPaint() {
        easel.begin(first);
        var turn = easel.turn(second);

        timers.forEach(Runnable::run);

        assertThat(turn).succeedsWithin(Patience.LIMIT);
        assertThat(easel.finish(second, false)).isEmpty();
        assertThat(easel.finish(first, false)).contains(second);
    }

    @Test
    void aChangeMadeWhileAClickWaitsIsStillPainted() {
        easel.begin(first);
        var turn = easel.turn(second);
        assertThat(easel.tryBegin(third)).isFalse();

        assertThat(easel.finish(first, false)).isEmpty();

        assertThat(turn).succeedsWithin(Patience.LIMIT);
        assertThat(easel.finish(second, false)).contains(third);
    }
}
