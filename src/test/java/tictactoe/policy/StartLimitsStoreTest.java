package tictactoe.policy;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.VENUE;

import java.time.Duration;
import java.util.Collections;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import tictactoe.common.Request;
import tictactoe.storage.DatabaseContract;
import tictactoe.text.Languages;

class StartLimitsStoreTest extends DatabaseContract {
    private static final int LANES = 8;
    private static final int ROUNDS = 20;

    @Test
    void aMembersRepostsOnSeveralLanesDoNotAllSlipUnderTheLimit() throws Exception {
        Duration time = Duration.ofMinutes(5);
        var oneAMinute = new HostDefaults(HostDefaults.DIFFICULTY, Languages.AUTO, time, time, 25, 1);
        var limits = new StartLimits(new Settings(oneAMinute, new GuildStore(database), clock), database);
        var request = new Request(1, ALICE, VENUE, Set.of(), Set.of());
        var together = new CyclicBarrier(LANES, () -> clock.advance(time));
        Callable<Integer> lane = () -> {
            int admitted = 0;
            for (int round = 0; round < ROUNDS; round++) {
                together.await();
                admitted += limits.admitRepost(request).isEmpty() ? 1 : 0;
            }
            return admitted;
        };

        ExecutorService lanes = Executors.newFixedThreadPool(LANES);
        int admitted = 0;
        try {
            for (Future<Integer> count : lanes.invokeAll(Collections.nCopies(LANES, lane), 1, TimeUnit.MINUTES)) {
                admitted += count.get();
            }
        } finally {
            lanes.shutdownNow();
        }

        assertThat(admitted).isEqualTo(ROUNDS);
    }
}
