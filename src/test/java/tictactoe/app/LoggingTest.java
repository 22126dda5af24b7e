package tictactoe.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.slf4j.LoggerFactory.getLogger;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LoggingTest {
    private final PrintStream console = System.out;
    private final ByteArrayOutputStream log = new ByteArrayOutputStream();

    @BeforeEach
    void captureTheConsole() {
        System.setOut(new PrintStream(log, true, UTF_8));
    }

    @AfterEach
    void restoreTheConsole() {
        System.setOut(console);
        Logging.configure("warn");
    }

    @Test
    void traceRaisesOnlyTheBotsOwnLoggers() {
        Logging.configure("trace");

        getLogger("tictactoe.game").trace("❌ moved");
        getLogger("net.dv8tion.jda.internal.requests.Requester").debug("a token");

        assertThat(log.toString(UTF_8)).contains("❌ moved").doesNotContain("a token");
    }

    @Test
    void theDatabaseLibrariesSpeakOnlyOfTrouble() {
        Logging.configure("info");

        getLogger("org.flywaydb.core.Flyway").info("routine");
        getLogger("com.zaxxer.hikari.HikariDataSource").info("routine");
        getLogger("com.zaxxer.hikari.HikariDataSource").warn("trouble");

        assertThat(log.toString(UTF_8)).contains("trouble").doesNotContain("routine");
    }

    @Test
    void aQuietLevelQuietensLibrariesToo() {
        Logging.configure("error");

        getLogger("net.dv8tion.jda.api.JDA").warn("slow");
        getLogger("tictactoe.game").error("broken");

        assertThat(log.toString(UTF_8)).contains("broken").doesNotContain("slow");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/interactions/1/%s/callback", "/webhooks/1/%s/messages", "interaction_token=%s"})
    void anInteractionsTokenIsHiddenInTheMessageAndInTheStackTrace(String route) {
        String failed = route.formatted("c2VjcmV0");
        Logging.configure("info");

        getLogger("net.dv8tion.jda.api.JDA").error(failed, new IllegalStateException("outer", new IOException(failed)));

        assertThat(log.toString(UTF_8))
                .containsOnlyOnce("Caused by: java.io.IOException: " + route.formatted("[token]"))
                .doesNotContain("c2VjcmV0");
    }

    @Test
    void aPayloadIsLeftOutOfWhateverJdaLogs() {
        Logging.configure("info");
        var jda = getLogger("net.dv8tion.jda.internal.requests.WebSocketClient");
        var failure = new IllegalStateException("cannot parse ada", new IOException("ada"));

        jda.warn(
                "Unexpected: {} {} -> {}",
                failure.getMessage(),
                "INTERACTION_CREATE",
                "{\"username\":\"ada\"}",
                failure);
        jda.error("Bad JSON: {\n\"username\": \"ada\"}");
        jda.error("Failed", new IOException("{\"username\":\"ada\"}"));

        assertThat(log.toString(UTF_8))
                .contains("INTERACTION_CREATE", "Bad JSON", "IOException")
                .doesNotContainPattern("\\bada\\b");
    }
}
