package tictactoe.platform.db;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The copies that an upgrade and a restore leave beside a SQLite file. They hold whoever is erased later, so they expire. */
record KeptCopies(Path database) {
    private static final Logger LOG = LoggerFactory.getLogger(KeptCopies.class);
    private static final Duration KEPT = Duration.ofDays(7);
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);

    Path beforeUpgrade(int format) {
        return Path.of(database + ".v" + format + ".bak");
    }

    /** A name that is free. */
    Path beforeRestore(Instant now) {
        Path copy = Path.of(database + ".replaced-" + STAMP.format(now) + ".bak");
        return Files.exists(copy) ? beforeRestore(now.plusSeconds(1)) : copy;
    }

    /** With those that were cut short under 0.2.0 or earlier. */
    List<Path> all() {
        Pattern names = Pattern.compile(Pattern.quote(String.valueOf(database.getFileName()))
                + "\\.(v\\d+|replaced-\\d{8}-\\d{6})\\.bak(-wal|-shm)?|backup\\d+\\.partial(-journal)?");
        try (Stream<Path> files = Files.list(database.getParent())) {
            return files.filter(file ->
                            names.matcher(String.valueOf(file.getFileName())).matches())
                    .sorted()
                    .toList();
        } catch (IOException e) {
            LOG.debug("Could not look for copies of {}: {}", database, e.toString());
            return List.of();
        }
    }

    /** Dates anew the copies that a host's wrong clock has just stamped, or they would go early or late. */
    void redate(Instant hostSaid, Instant now) {
        if (isNear(hostSaid, now)) {
            return;
        }
        for (Path copy : all()) {
            try {
                if (isNear(Files.getLastModifiedTime(copy).toInstant(), hostSaid)) {
                    Files.setLastModifiedTime(copy, FileTime.from(now));
                }
            } catch (IOException e) {
                LOG.warn("Could not date {}: {}", copy, e.toString());
            }
        }
    }

    void deleteExpired(Instant now) {
        for (Path copy : all()) {
            try {
                if (!now.isBefore(Files.getLastModifiedTime(copy).toInstant().plus(KEPT))) {
                    Files.delete(copy);
                    LOG.info("Deleted {}, which had been kept for {} days", copy, KEPT.toDays());
                }
            } catch (IOException e) {
                LOG.warn("Could not delete {}: {}", copy, e.toString());
            }
        }
    }

    private static boolean isNear(Instant one, Instant other) {
        return Duration.between(one, other).toDays() == 0;
    }
}
