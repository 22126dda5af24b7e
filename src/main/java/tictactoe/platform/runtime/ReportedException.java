package tictactoe.platform.runtime;

import org.jspecify.annotations.Nullable;

/** A failure that has been logged where it arose, so that those who meet it later need not log it again. */
public abstract class ReportedException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    protected ReportedException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
