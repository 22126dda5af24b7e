package tictactoe.platform.runtime;

import java.util.ArrayDeque;
import java.util.Deque;

/** Closes things from the last to the first, each once. One that fails stops no other. */
public final class Closers implements AutoCloseable {
    private final Deque<Runnable> steps = new ArrayDeque<>();

    public synchronized void push(Runnable step) {
        steps.push(step);
    }

    /** For what must outlast all that is here so far. */
    public synchronized void addLast(Runnable step) {
        steps.addLast(step);
    }

    @Override
    public synchronized void close() {
        while (!steps.isEmpty()) {
            Threads.runLogged(steps.pop());
        }
    }
}
