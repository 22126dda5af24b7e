package tictactoe.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.time.Duration;
import java.time.Instant;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import tictactoe.lineup.Engines;
import tictactoe.lineup.Level;
import tictactoe.text.Languages;

/** What comes in from other keyboards and shells, and streams that close. */
class StreamsTest {
    private final StringWriter complaints = new StringWriter();

    @ParameterizedTest
    @ValueSource(strings = {"\uFEFF7\r\n1\r\n8\r\n2\r\n9\r\n", "٧\n١\n٢،١\n۲\n\u200F٩", "৭\n๑\n８\nｂ１\n९\n"})
    void movesMayBeTypedInAnyScript(String moves) {
        assertThat(Run.of("play --two-players", moves).out())
                .contains("X wins with 7, 8, 9")
                .doesNotContain("not a move");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            analyse --json --moves ١،٥                 | analyse --json --moves 1,5
            puzzle --json --date ২০২৭-০২-০১            | puzzle --json --date 2027-02-01
            match easy easy --games ３０ --seed ٧ --board ４x４ | match easy easy --games 30 --seed 7 --board 4x4
            """)
    void soMayArguments(String typed, String plain) {
        assertThat(Run.of(typed, "")).isEqualTo(Run.of(plain, "")).returns(0, Run::status);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void aByteOrderMarkOverridesTheConsolesEncoding(Charset piped) {
        var input = new ByteArrayInputStream("\uFEFF7\r\n".getBytes(piped));

        assertThat(Keyboard.of(input, Charset.forName("windows-1252")).line()).contains("7");
    }

    @Test
    void anInputThatIsClosedOrNotTextHasEnded() throws IOException {
        InputStream closed = InputStream.nullInputStream();
        closed.close();

        assertThat(Keyboard.of(closed, UTF_8).line()).isEmpty();
        assertThat(Keyboard.of(new ByteArrayInputStream(new byte[] {'1', 0, '\n'}), UTF_8)
                        .line())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"play", "puzzle", "puzzle --json", "match easy easy --json", "analyse x...o...x"})
    void aResultThatCannotBeWrittenIsAFailure(String arguments) {
        assertThat(run(arguments, closingAfter(0), new ByteArrayOutputStream())).isEqualTo(1);
        assertThat(complaints.toString()).hasLineCount(1).contains("cannot write");
    }

    @Test
    void aLongMatchStopsOnceNobodyReadsItsProgress() {
        assertThat(run("match easy easy --games 1000", new ByteArrayOutputStream(), closingAfter(100)))
                .isEqualTo(1);
    }

    @Test
    void aStandardErrorThatWasNeverOpenCostsNoResult() {
        var out = new ByteArrayOutputStream();

        assertThat(run("match perfect perfect --games 9 --json", out, closingAfter(0)))
                .isZero();
        assertThat(out.toString(UTF_8)).contains("\"draw\": 9");
    }

    private int run(String arguments, OutputStream out, OutputStream err) {
        Terminal terminal = new Terminal(
                Keyboard.of(InputStream.nullInputStream(), UTF_8),
                new Screen(out, UTF_8, ""),
                new Screen(err, UTF_8, "").optional(),
                Languages.bundled().english(),
                new Engines(Duration.ofMillis(20)),
                Level.MEDIUM,
                Stream.iterate(Instant.EPOCH, now -> now.plusSeconds(1)).iterator()::next,
                new Random(1));
        return Commands.addTo(new CommandLine(CommandSpec.create()), () -> terminal)
                .setErr(new PrintWriter(complaints, true))
                .execute(arguments.split(" "));
    }

    /** Like the standard streams, it keeps its errors to itself. */
    private static PrintStream closingAfter(int bytes) {
        return new PrintStream(new OutputStream() {
            private int written;

            @Override
            public void write(int next) throws IOException {
                if (++written > bytes) {
                    throw new IOException("Broken pipe");
                }
            }
        });
    }
}
