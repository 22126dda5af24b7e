package tictactoe.platform.db;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.security.cert.CertificateException;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.sql.SQLTransientException;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** Reads a driver's exception: what went wrong, and whether it may pass without a change of settings. */
final class Failures {
    /** PostgreSQL's state for a write to a server that takes none. */
    static final String READ_ONLY = "25006";

    private static final Set<Integer> SQLITE_OUTAGES = Set.of(
            SQLiteErrorCode.SQLITE_BUSY.code, SQLiteErrorCode.SQLITE_FULL.code, SQLiteErrorCode.SQLITE_IOERR.code);

    /** PostgreSQL's states for no connection (but 08004, no password), no room, a lock, and a server not up or read-only. */
    private static final Pattern POSTGRES_OUTAGES = Pattern.compile("08(?!004)...|53...|55P03|57...|" + READ_ONLY);

    private static final Set<Integer> SQLITE_MISTAKES = Set.of(
            SQLiteErrorCode.SQLITE_ERROR.code,
            SQLiteErrorCode.SQLITE_CONSTRAINT.code,
            SQLiteErrorCode.SQLITE_MISMATCH.code,
            SQLiteErrorCode.SQLITE_TOOBIG.code);

    /** Its states for bad data, a constraint, a deadlock, bad SQL (but 42501, no right) and a trigger's refusal. */
    private static final Pattern POSTGRES_MISTAKES = Pattern.compile("(2[123]|40|42(?!501)|P0)...");

    /** Enough for SQLite's native library. */
    private static final long LEAST_ROOM = 2 * 1024 * 1024;

    private Failures() {}

    static StoreException of(String what, Exception failure) {
        boolean badCertificate = chain(failure)
                .anyMatch(cause -> cause instanceof CertificateException || cause instanceof FileNotFoundException);
        return new StoreException(
                what + ": " + reason(failure),
                failure,
                badCertificate || causes(failure).noneMatch(Failures::isOutage));
    }

    static StoreException cannotOpen(Dialect dialect, Exception failure) {
        if (hasCode(failure, SQLiteErrorCode.SQLITE_CORRUPT)) {
            return corrupt(dialect, reason(failure), failure);
        }
        // The driver sends the JVM's zone and no other, and a library must not change that for its host.
        if (hasState(failure, "22023") && reason(failure).contains("TimeZone")) {
            return unusable(dialect, "does not know this JVM's time zone; start Java with -Duser.timezone=UTC");
        }
        return of("cannot open the database " + dialect.name(), failure);
    }

    static StoreException corrupt(Dialect dialect, String finding, @Nullable Exception cause) {
        return new StoreException(
                "the database " + dialect.name() + " is corrupt (" + finding + "); restore a sound backup",
                cause,
                true);
    }

    static StoreException unusable(Dialect dialect, String reason) {
        return StoreException.misconfigured("the database " + dialect.name() + " " + reason);
    }

    static StoreException stillRunning(String name) {
        return StoreException.misconfigured(
                "the bot is still running on " + name + ", in another process; stop it first");
    }

    static boolean isCorrupt(Exception failure) {
        return hasCode(failure, SQLiteErrorCode.SQLITE_CORRUPT)
                || hasCode(failure, SQLiteErrorCode.SQLITE_NOTADB)
                || hasState(failure, "XX00[12]");
    }

    /** Whether the server went away or became read-only, so that every other open connection is of no use either. */
    static boolean spoilsConnections(Exception failure) {
        return hasState(failure, "08...|57P..|" + READ_ONLY)
                && causes(failure).noneMatch(SQLTransientConnectionException.class::isInstance);
    }

    /** Whether PostgreSQL gave up on a lock or a statement. That alone does not tell whether it works. */
    static boolean isTimeout(Exception failure) {
        return hasState(failure, "55P03|57014");
    }

    static StoreException noDatabase(String name) {
        return StoreException.misconfigured(
                "there is no database of the bot's at " + name + "; run this where the bot runs, or set database-url");
    }

    /** Whether any other statement would fail too, and only after a wait. */
    static boolean isUnreachable(Exception failure) {
        return causes(failure)
                .anyMatch(sql -> sql instanceof SQLiteException
                        ? sql.getErrorCode() == SQLiteErrorCode.SQLITE_BUSY.code
                        : String.valueOf(sql.getSQLState()).matches("08...|57P..")
                                || sql instanceof SQLTransientConnectionException);
    }

    /** Whether the fault lies with one statement, so that others go on working. */
    static boolean isOneStatements(Exception failure) {
        return causes(failure)
                .allMatch(sql -> sql instanceof SQLiteException
                        ? SQLITE_MISTAKES.contains(sql.getErrorCode())
                        : POSTGRES_MISTAKES
                                .matcher(String.valueOf(sql.getSQLState()))
                                .matches());
    }

    /** Java does not say why a file could not be written, so the disk is asked whether it is full. */
    static StoreException ofWriting(Path folder, String advice) {
        File disk = folder.toFile();
        return disk.getTotalSpace() > 0 && disk.getUsableSpace() < LEAST_ROOM
                ? StoreException.temporary("the disk that holds " + folder + " is full")
                : StoreException.misconfigured(advice);
    }

    /** A write that fails half way has its reason. A file that cannot be made has only its name. */
    static StoreException ofWriting(Path folder, String what, IOException failure) {
        return failure instanceof FileSystemException
                ? ofWriting(folder, what + "; its folder must exist and be writable")
                : new StoreException(what + ": " + reason(failure), failure, false);
    }

    /** The deepest cause that says anything: the end of a stream has no message. */
    static String reason(Throwable failure) {
        Throwable cause = failure.getCause();
        return cause == null || cause.getMessage() == null ? String.valueOf(failure.getMessage()) : reason(cause);
    }

    private static boolean isOutage(SQLException failure) {
        if (failure instanceof SQLiteException) {
            return SQLITE_OUTAGES.contains(failure.getErrorCode());
        }
        return failure instanceof SQLTransientException
                || POSTGRES_OUTAGES
                        .matcher(String.valueOf(failure.getSQLState()))
                        .matches();
    }

    private static boolean hasCode(Exception failure, SQLiteErrorCode code) {
        return causes(failure).anyMatch(sql -> sql instanceof SQLiteException && sql.getErrorCode() == code.code);
    }

    private static boolean hasState(Exception failure, String states) {
        return causes(failure).anyMatch(sql -> String.valueOf(sql.getSQLState()).matches(states));
    }

    private static Stream<SQLException> causes(Exception failure) {
        return chain(failure).filter(SQLException.class::isInstance).map(SQLException.class::cast);
    }

    private static Stream<Throwable> chain(Exception failure) {
        return Stream.<Throwable>iterate(failure, Objects::nonNull, Throwable::getCause);
    }
}
