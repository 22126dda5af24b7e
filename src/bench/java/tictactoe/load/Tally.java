package tictactoe.load;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What the players of one trial have met with. */
final class Tally {
    record Wait(String board, Duration time) {}

    private final List<Wait> waits = new ArrayList<>();
    private int failedGames;

    synchronized void moved(String board, Duration wait) {
        waits.add(new Wait(board, wait));
    }

    synchronized void failed(Throwable cause) {
        if (failedGames++ == 0) {
            System.err.println("The first game to fail: " + cause);
        }
    }

    /** The waits since the last call, shortest first. */
    synchronized List<Wait> takeWaits() {
        var taken = waits.stream().sorted(Comparator.comparing(Wait::time)).toList();
        waits.clear();
        return taken;
    }

    synchronized int failedGames() {
        return failedGames;
    }
}
