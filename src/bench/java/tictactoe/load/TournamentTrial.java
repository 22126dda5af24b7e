package tictactoe.load;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.assertj.core.util.Files;
import tictactoe.load.TournamentTally.Measure;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Message;

/** One bot, and one channel in which all its members play a tournament. */
final class TournamentTrial {
    private final Discord discord = new Discord();
    private final Channel channel = discord.guild().channel();
    private final Path folder = Files.newTemporaryFolder().toPath();
    private final ScheduledExecutorService watcher = Executors.newScheduledThreadPool(2);
    private final TournamentTally tally = new TournamentTally();
    private final MeteredBot bot;

    TournamentTrial(Optional<String> databaseUrl) throws IOException {
        bot = new MeteredBot(discord, folder, databaseUrl.orElse("jdbc:sqlite:" + folder.resolve("load.db")), Map.of());
    }

    /** The members join over the first half of the warm-up. */
    TournamentTally run(int members, Duration pause, Duration warmUp, Duration measured) throws InterruptedException {
        Message standings = discord.member("opener")
                .command(channel, "tournament")
                .with("minutes", 30)
                .send()
                .message();
        StandingsLag lag = new StandingsLag(standings);
        RequestRates rates = new RequestRates(discord.rest(), tally);
        try (Entrants entrants = new Entrants(standings, pause, lag, tally)) {
            Future<?> boards = watcher.scheduleWithFixedDelay(entrants::findBoards, 0, 10, TimeUnit.MILLISECONDS);
            Future<?> samples = watcher.scheduleWithFixedDelay(
                    () -> {
                        tally.add(Measure.STALE, lag.now());
                        rates.sample();
                    },
                    0,
                    50,
                    TimeUnit.MILLISECONDS);
            for (int number = 0; number < members; number++) {
                entrants.admit(discord.member("player" + number));
                Thread.sleep(warmUp.toMillis() / 2 / members);
            }
            Thread.sleep(warmUp.toMillis() / 2);
            tally.setMeasuring(true);
            tally.noteCpu(bot.cpu());
            for (int tenth = 0; tenth < TournamentTally.TENTHS; tenth++) {
                Thread.sleep(measured.toMillis() / TournamentTally.TENTHS);
                tally.noteCpu(bot.cpu());
            }
            tally.setMeasuring(false);
            if (boards.isDone() || samples.isDone()) {
                throw new IllegalStateException("the channel was not watched to the end");
            }
            watcher.shutdownNow();
        }
        return tally;
    }

    void close() throws InterruptedException {
        watcher.shutdownNow();
        bot.stop();
        discord.close();
        Files.delete(folder.toFile());
    }
}
