package tictactoe.platform.db;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Looks after the SQLite file of a running bot. */
final class OpenFile {
    private static final Logger LOG = LoggerFactory.getLogger(OpenFile.class);

    /** A larger file is rebuilt at the next start, since moves would wait too long. */
    private static final long QUICKLY_REBUILT_BYTES = 4 * 1024 * 1024;

    private final Path file;
    private final Path log;
    private final KeptCopies copies;
    private final DataSource writers;
    private final DataSource readers;
    private final Optional<Object> fileOpened;
    private final Optional<Object> logOpened;
    private final Instant openedByHostsClock;
    private boolean copiesDated;
    private boolean wipeOwed;

    OpenFile(Sqlite sqlite, DataSource writers, DataSource readers) {
        this.file = sqlite.file();
        this.log = sqlite.beside("-wal");
        this.copies = sqlite.copies();
        this.writers = writers;
        this.readers = readers;
        // Its first read also makes the log.
        wipeOwed = !tryWipe(false, Long.MAX_VALUE);
        this.fileOpened = identity(file);
        this.logOpened = identity(log);
        this.openedByHostsClock = Instant.ofEpochMilli(log.toFile().lastModified());
    }

    /** SQLite would go on writing to a file that has been deleted or replaced, and all of that would be lost. */
    boolean isInPlace() {
        return identity(file).equals(fileOpened) && identity(log).equals(logOpened);
    }

    /**
     * This is all that {@code synchronous=FULL} would add, but outside the one writer's turn. SQLite holds no lock on its
     * log that closing would drop, and deletes the log only once the database itself is synced.
     */
    void sync() throws IOException {
        try (FileChannel channel = FileChannel.open(log, StandardOpenOption.WRITE)) {
            channel.force(false);
        } catch (NoSuchFileException checkpointed) {
            LOG.debug("There is no log to sync");
        }
    }

    /** What cannot be done now is left to {@link #tidy}. */
    synchronized void wipeDeleted() {
        wipeOwed = !tryWipe(true, QUICKLY_REBUILT_BYTES);
    }

    synchronized void tidy(Instant now) {
        // Otherwise the copies may be all that the host has left.
        if (!isInPlace()) {
            return;
        }
        if (!copiesDated) {
            copies.redate(openedByHostsClock, now);
            copiesDated = true;
        }
        copies.deleteExpired(now);
        PartialCopy.deleteAbandoned(Objects.requireNonNull(file.getParent()));
        if (wipeOwed) {
            wipeDeleted();
        }
    }

    private boolean tryWipe(boolean afterErasure, long mostRebuiltBytes) {
        try {
            try (Connection writer = writers.getConnection()) {
                if (afterErasure) {
                    new Wipe(writer).owe();
                }
                new Wipe(writer).rebuildIfOwed(mostRebuiltBytes);
            }
            try (Connection reader = readers.getConnection()) {
                new Wipe(reader).copyLog();
            }
            try (Connection writer = writers.getConnection()) {
                return new Wipe(writer).emptyLog();
            }
        } catch (SQLException e) {
            LOG.warn("Deleted rows are still on the disk, until a later try: {}", Failures.reason(e));
            return false;
        }
    }

    /** Windows gives no key, and lets nobody delete a file that is open. */
    private static Optional<Object> identity(Path path) {
        try {
            return Optional.ofNullable(
                    Files.readAttributes(path, BasicFileAttributes.class).fileKey());
        } catch (IOException gone) {
            return Optional.empty();
        }
    }
}
