package tictactoe.terminal;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.Random;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import tictactoe.lineup.Engines;
import tictactoe.lineup.Level;
import tictactoe.text.Languages;
import tictactoe.text.Words;

/** One finished run of a terminal command. */
record Run(int status, String out, String err) {
    static Run of(String arguments, String input) {
        return on(StandardCharsets.UTF_8, "xterm", Duration.ZERO, arguments, input);
    }

    /** The clock moves on by a tick each time it is read. */
    static Run on(Charset charset, String type, Duration tick, String arguments, String input) {
        return run(Languages.bundled().english(), charset, type, tick, arguments, input);
    }

    static Run in(Words words, String arguments, String input) {
        return run(words, StandardCharsets.UTF_8, "xterm", Duration.ZERO, arguments, input);
    }

    private static Run run(Words words, Charset charset, String type, Duration tick, String arguments, String input) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(
                Keyboard.of(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)), charset),
                new Screen(out, charset, type),
                new Screen(err, charset, type),
                words,
                new Engines(Duration.ofMillis(20)),
                Level.MEDIUM,
                Stream.iterate(Instant.EPOCH, now -> now.plus(tick)).iterator()::next,
                new Random());
        int status = Commands.addTo(new CommandLine(CommandSpec.create()), () -> terminal)
                .setErr(new PrintWriter(err, true, charset))
                .execute(arguments.split(" "));
        return new Run(status, out.toString(charset), err.toString(charset));
    }
}
