package tictactoe.feature.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.VENUE;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import tictactoe.engine.Decision;
import tictactoe.engine.Reason;
import tictactoe.engine.TimedMove;
import tictactoe.engine.Value;
import tictactoe.lineup.EngineName;
import tictactoe.rules.Variant;
import tictactoe.storage.DatabaseContract;

class ExhibitionStoreTest extends DatabaseContract {
    @Test
    void anExhibitionSurvivesARestartWithEveryKindOfValue() {
        Exhibition exhibition = exhibitionOf(
                move(4, Optional.of(Value.Exact.DRAW)),
                move(0, Optional.empty()),
                move(8, Optional.of(new Value.Estimate(0.625))));
        new ExhibitionStore(database).save(exhibition);
        restart();
        ExhibitionStore exhibitions = new ExhibitionStore(database);
        assertThat(exhibitions.find(1)).contains(exhibition);
        assertThat(exhibitions.find(2)).isEmpty();
    }

    @Test
    void anExhibitionIsWrittenOnce() {
        ExhibitionStore exhibitions = new ExhibitionStore(database);
        Exhibition first = exhibitionOf(move(4, Optional.empty()));
        exhibitions.save(first);
        exhibitions.save(exhibitionOf(move(0, Optional.empty())));
        assertThat(exhibitions.find(1)).contains(first);
    }

    private static Exhibition exhibitionOf(TimedMove... moves) {
        return new Exhibition(1, VENUE, ALICE, Variant.CLASSIC, EngineName.MINIMAX, EngineName.RANDOM, List.of(moves));
    }

    private static TimedMove move(int cell, Optional<Value> value) {
        return new TimedMove(new Decision(cell, Reason.HOLD, value, 549_946), Duration.ofNanos(3_000_000_001L));
    }
}
