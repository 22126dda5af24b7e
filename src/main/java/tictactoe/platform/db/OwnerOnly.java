package tictactoe.platform.db;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps files from the machine's other users, where the file system has POSIX permissions. */
final class OwnerOnly {
    private static final Logger LOG = LoggerFactory.getLogger(OwnerOnly.class);
    private static final Set<PosixFilePermission> READ_WRITE = PosixFilePermissions.fromString("rw-------");

    private OwnerOnly() {}

    /** An empty file, which nobody else could open even for a moment. */
    static void create(Path file) throws IOException {
        if (isPosix(file)) {
            Files.createFile(file, PosixFilePermissions.asFileAttribute(READ_WRITE));
        } else {
            Files.createFile(file);
        }
    }

    /** Does nothing to a file that is not there. */
    static void restrict(Path file) {
        try {
            if (isPosix(file) && Files.exists(file) && !READ_WRITE.containsAll(Files.getPosixFilePermissions(file))) {
                Files.setPosixFilePermissions(file, READ_WRITE);
            }
        } catch (IOException e) {
            LOG.warn("Other users can read {}, and only its owner can change that, with chmod 600", file);
        }
    }

    private static boolean isPosix(Path file) {
        return file.getFileSystem().supportedFileAttributeViews().contains("posix");
    }
}
