package tictactoe.standin;

import java.util.ArrayList;
import java.util.List;

/** What the bot did that Discord would not take. It is seen on the stand-in's threads and reported on the test's. */
final class Complaints {
    private static final int MOST_KEPT = 100;

    private final List<String> kept = new ArrayList<>();

    synchronized void add(String complaint) {
        if (kept.size() < MOST_KEPT) {
            kept.add(complaint);
        }
    }

    synchronized List<String> drain() {
        var drained = List.copyOf(kept);
        kept.clear();
        return drained;
    }
}
