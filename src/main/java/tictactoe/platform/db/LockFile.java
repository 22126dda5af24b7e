package tictactoe.platform.db;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** A lock of the operating system's, which goes with the process however that ends. Paths must be real ones. */
final class LockFile {
    /** Closing any channel to a file drops the whole process's lock on it, so a second one must not be opened. */
    private static final Set<Path> LOCKED_HERE = new HashSet<>();

    private LockFile() {}

    /** Gives what lets it go again, or nothing if it is held. */
    static synchronized Optional<Runnable> take(Path path) throws IOException {
        if (LOCKED_HERE.contains(path)) {
            return Optional.empty();
        }
        FileChannel channel = FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (channel.tryLock() == null) {
            channel.close();
            return Optional.empty();
        }
        LOCKED_HERE.add(path);
        return Optional.of(() -> release(channel, path));
    }

    /** Needs no right to write. */
    static synchronized boolean isHeld(Path path) throws IOException {
        if (LOCKED_HERE.contains(path)) {
            return true;
        }
        try (FileChannel channel = FileChannel.open(path)) {
            return channel.tryLock(0, Long.MAX_VALUE, true) == null;
        } catch (NoSuchFileException neverTaken) {
            return false;
        }
    }

    private static synchronized void release(FileChannel channel, Path path) {
        if (!channel.isOpen()) {
            return;
        }
        try {
            channel.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            LOCKED_HERE.remove(path);
        }
    }
}
