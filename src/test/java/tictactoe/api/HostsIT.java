package tictactoe.api;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.beat;
import static tictactoe.e2e.Scenes.stats;
import static tictactoe.standin.Patience.eventually;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.app.StandaloneBot;
import tictactoe.standin.Discord;
import tictactoe.storage.ScratchPostgres;

/** The packaged library, in the bots under {@code src/test/hosts}, each built by Maven as its owner would. */
class HostsIT {
    private static final Path SOURCES = Path.of("src", "test", "hosts");
    private static final String QUICK_JVM = "-XX:TieredStopAtLevel=1";
    /** The first build downloads Spring Boot. */
    private static final Duration BUILD_TIME = Duration.ofMinutes(10);

    @TempDir
    private static Path hosts;

    @AutoClose
    private final Discord discord = new Discord();

    @TempDir
    private Path folder;

    @BeforeAll
    static void build() throws IOException {
        try (var files = Files.walk(SOURCES)) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, hosts.resolve(SOURCES.relativize(file)));
            }
        }
        var version = StringUtils.substringBetween(Files.readString(Path.of("pom.xml")), "<version>", "<");
        var repository = repositoryWithTheLibrary(version);
        var home = System.getProperty("maven.home");
        var log = hosts.resolve("build.log");
        var builder = new ProcessBuilder(
                        home == null ? "mvn" : Path.of(home, "bin", "mvn").toString(),
                        "-B",
                        "-q",
                        "-Dmaven.repo.local=" + repository,
                        "-Dgame.version=" + version,
                        "-Dmaven.test.skip",
                        "package")
                .directory(hosts.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().merge("MAVEN_OPTS", QUICK_JVM, (given, ours) -> given + " " + ours);
        var maven = builder.start();
        try (var entries = Files.list(repository)) {
            assertThat(maven.onExit()).succeedsWithin(BUILD_TIME);
            assertThat(maven.exitValue()).as(Files.readString(log)).isZero();
            for (Path link : entries.filter(Files::isSymbolicLink).toList()) {
                Files.delete(link);
            }
        } finally {
            maven.destroyForcibly();
        }
    }

    @Test
    void springBootKeepsItsOwnDatabasePoolAndCache() throws IOException {
        assertThat(playIn("spring", "jdbc:sqlite:games.db"))
                .contains(
                        "tables [COINS]",
                        "pool org.apache.tomcat.jdbc.pool.DataSource",
                        "cache ConcurrentMapCacheManager");
    }

    @Test
    void aShadedJarReachesSqlite() throws IOException {
        playIn("shaded", "jdbc:sqlite:games.db");

        assertThat(folder.resolve("games.db")).isNotEmptyFile();
    }

    @Test
    void aShadedJarReachesPostgres() throws IOException {
        try (var postgres = new ScratchPostgres();
                var handle = Jdbi.open(postgres.url())) {
            try {
                playIn("shaded", postgres.url());

                assertThat(handle.select("SELECT COUNT(*) FROM tictactoe_games.games")
                                .mapTo(Integer.class)
                                .one())
                        .isOne();
            } finally {
                handle.execute("DROP SCHEMA IF EXISTS tictactoe_games CASCADE");
            }
        }
    }

    /** Plays a game to its result, and gives what the host printed. */
    private List<String> playIn(String host, String database) throws IOException {
        var channel = discord.guild().channel();
        var ada = discord.member("ada");
        var log = folder.resolve("log");
        var builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        QUICK_JVM,
                        "-XX:+UseSerialGC",
                        "-jar",
                        hosts.resolve(Path.of(host, "target", host + "-1.jar")).toString())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        var variables = builder.environment();
        variables.clear();
        variables.putAll(discord.environment());
        variables.put(
                "GATEWAY_URL",
                StandaloneBot.gatewayOf(variables.get("DISCORD_API_URL"), Discord.TOKEN)
                        .getUrl());
        variables.put("GAMES_URL", database);
        var process = builder.start();
        try {
            eventually(() -> assertThat(
                            !process.isAlive() || !discord.commands().names().isEmpty())
                    .as(Files.readString(log))
                    .isTrue());
            assertThat(process.isAlive()).as(Files.readString(log)).isTrue();

            beat(ada, discord.member("bo"), channel);

            assertThat(stats(ada, channel)).contains("won 1");
            eventually(() -> assertThat(log).content().contains("winner " + ada.id()));
            discord.assertNoComplaints();
            return Files.readAllLines(log);
        } finally {
            process.destroyForcibly().onExit().join();
        }
    }

    /** It has the library as {@code mvn install} would leave it, and links to the user's repository for all else. */
    private static Path repositoryWithTheLibrary(String version) throws IOException {
        var repository = hosts.resolve("repository");
        var library = Files.createDirectories(repository.resolve(Path.of("tictactoe", "tictactoe-bot", version)));
        var name = "tictactoe-bot-" + version;
        Files.copy(Path.of("target", name + ".jar"), library.resolve(name + ".jar"));
        Files.copy(Path.of("pom.xml"), library.resolve(name + ".pom"));
        var usual = System.getProperty("localRepository", System.getProperty("user.home") + "/.m2/repository");
        try (var groups = Files.list(Path.of(usual))) {
            for (Path group :
                    groups.filter(group -> !group.endsWith("tictactoe")).toList()) {
                Files.createSymbolicLink(repository.resolve(group.getFileName()), group);
            }
        }
        return repository;
    }
}
