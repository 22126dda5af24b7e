package tictactoe.platform.discord;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.platform.clock.Uptime;
import tictactoe.platform.db.Database;
import tictactoe.platform.runtime.Clocks;
import tictactoe.standin.ManualClock;

class GateTest {
    private static final Route ANSWER =
            new Route.Callback(new Route.Interaction(1, "token"), Route.Callback.Answer.EDIT);
    private static final Transport.Landed LANDED = new Transport.Landed(0, false);

    private final ManualClock clock = new ManualClock();
    private final Clocks clocks = new Clocks(clock, clock);
    private final List<Consumer<Transport.Outcome>> inFlight = new ArrayList<>();

    @Test
    void afterAFailedAnswerOnlyALaterRequestShowsThatDiscordIsBack(@TempDir Path folder) {
        try (var database = Database.open("jdbc:sqlite:" + folder.resolve("bot.db"), clock)) {
            var answers = new Uptime(database, clocks).answers();
            var gate = new Gate((route, body, then) -> inFlight.add(then), clocks, answers);
            gate.send(ANSWER, MessageBody.NONE, outcome -> {});
            gate.send(ANSWER, MessageBody.NONE, outcome -> {});
            clock.advance(Duration.ofSeconds(1));

            inFlight.get(1).accept(Transport.Failure.UNKNOWN);
            inFlight.get(0).accept(LANDED);
            gate.probeIfInDoubt();
            assertThat(answers.isUnreachable()).isTrue();
            assertThat(inFlight).hasSize(2);

            clock.advance(Duration.ofSeconds(15));
            gate.probeIfInDoubt();
            inFlight.get(2).accept(LANDED);
            assertThat(answers.isUnreachable()).isFalse();
        }
    }
}
