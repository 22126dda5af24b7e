package tictactoe.platform.db;

import org.jspecify.annotations.Nullable;
import tictactoe.platform.runtime.ReportedException;

/** The database could not do what was asked, and has changed nothing that the bot relies on. */
public final class StoreException extends ReportedException {
    private static final long serialVersionUID = 1L;

    private final boolean misconfigured;

    public StoreException(String message, @Nullable Throwable cause, boolean misconfigured) {
        super(message, cause);
        this.misconfigured = misconfigured;
    }

    static StoreException misconfigured(String advice) {
        return new StoreException(advice, null, true);
    }

    /** A later try may work, with no change of settings. */
    static StoreException temporary(String reason) {
        return new StoreException(reason, null, false);
    }

    /** Whether trying again is pointless until the host changes something. */
    public boolean isMisconfigured() {
        return misconfigured;
    }
}
