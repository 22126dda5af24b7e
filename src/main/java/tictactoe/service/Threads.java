package tictactoe.service;

import java.util.concurrent.ThreadFactory;

/** Background threads that have a name in the log and never keep the process alive. */
public final class Threads {
    private Threads() {}

    public static ThreadFactory named(String name) {
        return task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        };
    }
}
