package tictactoe.match;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import tictactoe.game.Commit;
import tictactoe.platform.runtime.Lanes;
import tictactoe.platform.runtime.Threads;

/** Announces each stored change. Painting, the bot's turn and the meters all start from here, and from no use case. */
public final class Commits {
    private final List<Consumer<Commit>> listeners = new CopyOnWriteArrayList<>();
    private final Lanes lanes;

    public Commits(Lanes lanes) {
        this.lanes = lanes;
    }

    public void listen(Consumer<Commit> listener) {
        listeners.add(listener);
    }

    /** Listeners run on the lane after the task in hand, which lets a click show its own change first. */
    void announce(Commit commit) {
        lanes.run(
                commit.after().channel(),
                () -> listeners.forEach(listener -> Threads.runLogged(() -> listener.accept(commit))));
    }
}
