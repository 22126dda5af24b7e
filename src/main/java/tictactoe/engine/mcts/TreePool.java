package tictactoe.engine.mcts;

import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.function.Supplier;
import tictactoe.engine.solver.Lazy;

/** The few search trees that all threads share, so that memory does not grow with the number of cores. */
public final class TreePool {
    private static final int TREES = 4;

    private final Supplier<Network> network = new Lazy<>(Network::bundled);
    private final Semaphore free = new Semaphore(TREES, true);
    private final Queue<SearchTree> idle = new ConcurrentLinkedQueue<>();

    <T> T withTree(Function<SearchTree, T> search) {
        free.acquireUninterruptibly();
        try {
            SearchTree tree = Objects.requireNonNullElseGet(idle.poll(), () -> new SearchTree(network.get()));
            T result = search.apply(tree);
            idle.add(tree);
            return result;
        } finally {
            free.release();
        }
    }
}
