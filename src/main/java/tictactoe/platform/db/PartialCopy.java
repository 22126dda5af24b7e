package tictactoe.platform.db;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A copy in the making, which gets its name only when it is whole. Until then it is in a locked folder of its own, so one
 * that a kill has left can be told from one that another process is still writing.
 */
final class PartialCopy implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(PartialCopy.class);
    private static final String PREFIX = "tictactoe-partial-";
    private static final String LOCK = "lock";
    private static final String COPY = "copy.db";

    private final Path folder;
    private final Runnable release;

    private PartialCopy(Path folder, Runnable release) {
        this.folder = folder;
        this.release = release;
    }

    /** Its file is there, empty, and only its owner can read it. */
    static PartialCopy in(Path parent) throws IOException {
        deleteAbandoned(parent);
        Path folder = Files.createTempDirectory(parent.toRealPath(), PREFIX);
        // For Ctrl+C. They go in the reverse order.
        Stream.of("", LOCK, COPY, COPY + "-journal", COPY + "-wal", COPY + "-shm")
                .forEach(name -> folder.resolve(name).toFile().deleteOnExit());
        PartialCopy copy = new PartialCopy(
                folder, LockFile.take(folder.resolve(LOCK)).orElseThrow(() -> new IOException(folder + " is in use")));
        OwnerOnly.create(copy.file());
        return copy;
    }

    static void deleteAbandoned(Path parent) {
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(parent.toRealPath(), PREFIX + "[0-9]*")) {
            for (Path folder : folders) {
                if (Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS) && Files.isWritable(folder)) {
                    LockFile.take(folder.resolve(LOCK)).ifPresent(release -> new PartialCopy(folder, release).close());
                }
            }
        } catch (IOException e) {
            LOG.debug("Could not look for partial copies in {}: {}", parent, e.toString());
        }
    }

    Path file() {
        return folder.resolve(COPY);
    }

    Sqlite database() {
        return new Sqlite("jdbc:sqlite:" + file());
    }

    void append(InputStream bytes) throws IOException {
        try (OutputStream out = Files.newOutputStream(file(), StandardOpenOption.APPEND)) {
            bytes.transferTo(out);
        }
    }

    /** In one step, so that even after a power cut the target is either what it was or the whole copy. */
    void moveTo(Path target) throws IOException {
        try (FileChannel copy = FileChannel.open(file(), StandardOpenOption.WRITE)) {
            copy.force(true);
        }
        Files.move(file(), target, StandardCopyOption.ATOMIC_MOVE);
        try (FileChannel names = FileChannel.open(folder.getParent())) {
            names.force(true);
        } catch (IOException e) {
            LOG.debug("This system syncs no folders: {}", e.toString());
        }
    }

    @Override
    public void close() {
        release.run();
        for (File file : Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
            file.delete();
        }
        folder.toFile().delete();
    }
}
