package tictactoe.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.standin.Patience.eventually;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;

/** Debian's PgBouncer on loopback, in front of the tests' PostgreSQL, with no setting that a stock one lacks. */
public final class PgBouncer implements AutoCloseable {
    private static final Path PROGRAM = Path.of("/usr/sbin/pgbouncer");

    private final InetSocketAddress address;
    private final Process process;

    /** The mode is {@code session} or {@code transaction}. */
    public PgBouncer(ScratchPostgres server, String mode, Path folder) throws IOException {
        ScratchPostgres.require(Files.isExecutable(PROGRAM), PROGRAM + " is missing; install the package pgbouncer");
        try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            address = new InetSocketAddress("127.0.0.1", free.getLocalPort());
        }
        Path users = Files.writeString(
                folder.resolve("users"),
                "\"%s\" \"%s\"\n"
                        .formatted(
                                ScratchPostgres.variable("PGUSER", "postgres"),
                                ScratchPostgres.variable("PGPASSWORD", "")));
        Path settings = Files.writeString(folder.resolve("pgbouncer.ini"), """
                [databases]
                * = host=%s port=%d
                [pgbouncer]
                listen_addr = 127.0.0.1
                listen_port = %d
                unix_socket_dir =
                auth_file = %s
                pool_mode = %s
                """.formatted(
                        server.address().getHostString(), server.address().getPort(), address.getPort(), users, mode));
        var builder = new ProcessBuilder(PROGRAM.toString(), settings.toString());
        // It refuses to run as root.
        if (System.getProperty("user.name").equals("root")) {
            Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
            builder.command().addAll(1, List.of("-u", "nobody"));
        }
        Path log = folder.resolve("pgbouncer.log");
        process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        eventually(() -> assertThat(log).content().contains("process up"));
    }

    public InetSocketAddress address() {
        return address;
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
