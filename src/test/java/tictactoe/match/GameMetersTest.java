package tictactoe.match;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.MOVE_TIME;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.againstBot;
import static tictactoe.game.Fixtures.matchOf;
import static tictactoe.game.Fixtures.settled;
import static tictactoe.game.Fixtures.timingAt;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import org.junit.jupiter.api.Test;
import tictactoe.game.Game;
import tictactoe.lineup.Level;
import tictactoe.platform.runtime.Meters;

class GameMetersTest {
    @Test
    void aResumedGameIsAStartWhoseOldMovesAreNotCountedAgain() {
        SimpleMeterRegistry registry = new SimpleMeterRegistry();
        Game putAside = (Game) settled(againstBot(Level.EASY, 0, 4), START.plus(MOVE_TIME));

        Matches.Change.resuming(putAside, matchOf(2, putAside.resumed(timingAt(START))))
                .commits()
                .forEach(new GameMeters(new Meters(registry))::count);

        assertThat(registry.getMeters())
                .extracting(meter -> meter.getId().getName())
                .containsExactly("games.started");
    }
}
