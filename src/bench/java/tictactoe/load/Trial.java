package tictactoe.load;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.util.Files;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;

/** One bot with a database, a stand-in and players of its own. */
final class Trial {
    private static final int GUILDS = 50;

    private final Discord discord = new Discord();
    private final List<Guild> guilds =
            Stream.generate(discord::guild).limit(GUILDS).toList();
    private final Path folder = Files.newTemporaryFolder().toPath();
    private final ExecutorService players = Executors.newCachedThreadPool();
    private final Tally tally = new Tally();
    private final MeteredBot bot;

    Trial(int liveGames, int otherGuilds, Optional<String> databaseUrl) throws IOException {
        Stream.generate(discord::guild).limit(otherGuilds).forEach(guild -> {
            IntStream.range(0, 50).forEach(channel -> guild.channel());
            IntStream.range(0, 28).forEach(role -> guild.role());
        });
        String database = databaseUrl.orElse("jdbc:sqlite:" + folder.resolve("load.db"));
        IdleGames.store(liveGames, database);
        bot = new MeteredBot(discord, folder, database, Map.of());
    }

    /** The player gets a channel, and plays there until the trial is closed. */
    void admit(int player, String board, Duration pause) {
        var channel = guilds.get(player % GUILDS).channel();
        players.execute(
                new Player(() -> discord.member("player" + player), channel, board, pause, new Random(player), tally));
    }

    Reading read() {
        return new Reading(
                System.nanoTime(),
                bot.cpu(),
                discord.rest().count(),
                tally.takeWaits(),
                tally.failedGames(),
                bot.peakMegabytes());
    }

    void close() throws InterruptedException {
        players.shutdownNow();
        // A click that met the bot as it stops would be reported as a failure.
        players.awaitTermination(5, TimeUnit.SECONDS);
        bot.stop();
        discord.close();
        Files.delete(folder.toFile());
    }
}
