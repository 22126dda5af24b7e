package tictactoe.engine.mcts;

import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The few search trees that all threads share, so that memory does not grow with the number of cores. */
final class TreePool {
    private static final int TREES = 4;

    private final Semaphore free = new Semaphore(TREES, true);
    /** The last one used comes first, so that a game which is alone gets its own tree back. */
    private final Deque<SearchTree> idle = new ConcurrentLinkedDeque<>();

    private @Nullable Network network;

    <T> T withTree(Function<SearchTree, T> search) {
        free.acquireUninterruptibly();
        try {
            SearchTree tree = Objects.requireNonNullElseGet(idle.poll(), () -> new SearchTree(network()));
            T result = search.apply(tree);
            idle.push(tree);
            return result;
        } finally {
            free.release();
        }
    }

    /** Read when Ultimate is first played. */
    synchronized Network network() {
        if (network == null) {
            network = Network.bundled();
        }
        return network;
    }
}
