package tictactoe.load;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** What the players of one trial have met with. */
final class Tally {
    private final List<Duration> waits = new ArrayList<>();
    private int failedGames;

    synchronized void moved(Duration wait) {
        waits.add(wait);
    }

    synchronized void failed(Throwable cause) {
        if (failedGames++ == 0) {
            System.err.println("The first game to fail: " + cause);
        }
    }

    /** The waits since the last call, shortest first. */
    synchronized List<Duration> takeWaits() {
        var taken = waits.stream().sorted().toList();
        waits.clear();
        return taken;
    }

    synchronized int failedGames() {
        return failedGames;
    }
}
