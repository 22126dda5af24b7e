package tictactoe.paths;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import tictactoe.api.TicTacToe;
import tictactoe.load.MeteredBot;
import tictactoe.paths.Timings.Kind;
import tictactoe.standin.Discord;

/** The commands of the terminal, through {@code ./run}, and the library's start. Each run is a new process. */
record HostTour(Discord discord, Path folder, Timings timings) {
    /** These need no database. */
    void play() throws IOException, InterruptedException {
        for (String command : List.of(
                "--version",
                "play",
                "play --board ultimate --first opponent",
                "puzzle",
                "puzzle --json --date 2027-01-03",
                "match win-block hard --games 20000",
                "match 3 4 --board ultimate --games 100",
                "analyse x...o...x --engine minimax",
                "analyse --board vanishing --moves 1,5,9",
                "analyse --board 5x5 --moves 13,7,9,17",
                "analyse --board ultimate --moves 5/5")) {
            time(command, "jdbc:sqlite:unused.db", command.split(" "));
        }
    }

    /** For a database that no bot is using. On a large one these take too long to repeat. */
    void maintain(String url) throws IOException, InterruptedException {
        time("doctor", url, "doctor");
        time("forget", url, "forget", Long.toString(Crowd.member(discord, 100).id()));
        time("adopt", url, "adopt");
        if (url.startsWith("jdbc:sqlite:")) {
            Path backup = folder.resolve("backup.db");
            time("backup", url, "backup", backup.toString());
            time("restore", url, "restore", backup.toString());
            Files.delete(backup);
        }
        Path copy = Files.createTempDirectory(folder, "copy");
        time("copy-database", url, "copy-database", "jdbc:sqlite:" + copy.resolve("copy.db"));
        org.assertj.core.util.Files.delete(copy.toFile());
    }

    void buildLibrary(String url) throws IOException, InterruptedException {
        Process host = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        MeteredBot.JAR + File.pathSeparator + System.getProperty("java.class.path"),
                        LibraryHost.class.getName(),
                        url)
                .redirectErrorStream(true)
                .start();
        List<String> lines = host.inputReader().lines().toList();
        assertThat(host.waitFor()).as("%s", lines).isZero();
        List<String> builds =
                lines.stream().filter(line -> line.matches("\\d+")).toList();
        for (int round = 0; round < builds.size(); round++) {
            timings.inRound(round);
            timings.note(Kind.HOST, "the library's build()", Double.parseDouble(builds.get(round)));
        }
    }

    private void time(String path, String url, String... arguments) throws IOException, InterruptedException {
        Path output = folder.resolve("output");
        Path keys = Files.writeString(folder.resolve("keys"), "5\nhint\nquit\n");
        long start = System.nanoTime();
        int status = MeteredBot.command(discord, folder, url, arguments)
                .redirectInput(keys.toFile())
                .redirectOutput(output.toFile())
                .start()
                .waitFor();
        timings.since(start, Kind.HOST, "./run " + path);
        assertThat(status).as("%s:%n%s", path, Files.readString(output)).isZero();
    }

    /** Prints the milliseconds that each of several builds takes in one JVM. */
    static final class LibraryHost {
        private LibraryHost() {}

        public static void main(String[] args) {
            for (int build = 0; build < 4; build++) {
                long start = System.nanoTime();
                TicTacToe game = TicTacToe.builder().databaseUrl(args[0]).build();
                System.out.println(Duration.ofNanos(System.nanoTime() - start).toMillis());
                game.close();
            }
        }
    }
}
