package tictactoe.platform.db;

import java.util.concurrent.atomic.AtomicLong;

/** Lets all who wait for their commits to reach the disk share one sync, which holds up no other commit. */
final class SharedSync {
    private final Runnable sync;
    private final AtomicLong commits = new AtomicLong();
    private volatile long synced;
    private boolean syncing;

    SharedSync(Runnable sync) {
        this.sync = sync;
    }

    void noteCommit() {
        commits.incrementAndGet();
    }

    /** Returns once every commit so far has been synced, or throws what its own sync threw. */
    void await() {
        long wanted = commits.get();
        if (synced < wanted && takesTheLead(wanted)) {
            long covered = synced;
            try {
                long made = commits.get();
                sync.run();
                covered = made;
            } finally {
                finish(covered);
            }
        }
    }

    /** Waits out a sync in progress, and is true if that did not cover what is wanted. */
    private synchronized boolean takesTheLead(long wanted) {
        try {
            while (syncing && synced < wanted) {
                wait();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("stopped while waiting for the disk", e);
        }
        boolean leads = synced < wanted;
        syncing |= leads;
        return leads;
    }

    private synchronized void finish(long covered) {
        synced = covered;
        syncing = false;
        notifyAll();
    }
}
