package tictactoe.feature.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.VENUE;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.engine.Decision;
import tictactoe.engine.Reason;
import tictactoe.engine.TimedMove;
import tictactoe.engine.Value;
import tictactoe.lineup.EngineName;
import tictactoe.platform.db.Database;
import tictactoe.rules.Variant;
import tictactoe.storage.FirstRelease;

class FirstReleaseExhibitionTest {
    private static final Exhibition EXHIBITION = new Exhibition(
            1,
            VENUE,
            ALICE,
            Variant.CLASSIC,
            EngineName.MINIMAX,
            EngineName.RANDOM,
            List.of(
                    move(4, Optional.of(Value.Exact.DRAW)),
                    move(0, Optional.empty()),
                    move(8, Optional.of(new Value.Estimate(0.625)))));

    @Test
    void anExhibitionIsAsItWasLeft(@TempDir Path folder) throws IOException {
        try (Database database = FirstRelease.openACopy(folder)) {
            assertThat(new ExhibitionStore(database).find(1)).contains(EXHIBITION);
        }
    }

    private static TimedMove move(int cell, Optional<Value> value) {
        return new TimedMove(new Decision(cell, Reason.HOLD, value, 549_946), Duration.ofMillis(12));
    }
}
