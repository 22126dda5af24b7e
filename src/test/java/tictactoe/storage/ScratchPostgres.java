package tictactoe.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.net.InetSocketAddress;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.UUID;
import org.jdbi.v3.core.Jdbi;

/**
 * An empty schema for one test, on the server that PGHOST, PGPORT, PGUSER, PGPASSWORD and PGDATABASE name, as
 * {@code pg_virtualenv -t mvn verify} sets them. With no server named the test is skipped, or fails if CI is true.
 */
public final class ScratchPostgres implements AutoCloseable {
    private static final String NO_SERVER = "PGHOST names no PostgreSQL server; run the tests under pg_virtualenv -t";

    private final String schema = "test_" + UUID.randomUUID().toString().replace("-", "");

    public ScratchPostgres() {
        require(isNamed(), NO_SERVER);
        Jdbi.create(url()).useHandle(handle -> handle.execute("CREATE SCHEMA " + schema));
    }

    public InetSocketAddress address() {
        return new InetSocketAddress(variable("PGHOST", ""), Integer.parseInt(variable("PGPORT", "5432")));
    }

    public String url() {
        return urlThrough(address());
    }

    public String urlThrough(InetSocketAddress address) {
        return "jdbc:postgresql://%s:%d/%s?currentSchema=%s&user=%s&password=%s"
                .formatted(
                        address.getHostString(),
                        address.getPort(),
                        variable("PGDATABASE", "postgres"),
                        schema,
                        variable("PGUSER", "postgres"),
                        URLEncoder.encode(variable("PGPASSWORD", ""), StandardCharsets.UTF_8));
    }

    @Override
    public void close() {
        Jdbi.create(url()).useHandle(handle -> handle.execute("DROP SCHEMA " + schema + " CASCADE"));
    }

    /** Skips the test, or under CI fails it. */
    static void require(boolean there, String advice) {
        if (Boolean.parseBoolean(System.getenv("CI"))) {
            assertThat(there).withFailMessage(advice).isTrue();
        }
        assumeTrue(there, advice);
    }

    private static boolean isNamed() {
        return !variable("PGHOST", "").isEmpty();
    }

    static String variable(String name, String otherwise) {
        return System.getenv().getOrDefault(name, otherwise);
    }
}
