package tictactoe.api;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.assertOver;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.beat;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.standin.Patience.eventually;

import java.time.Duration;
import java.util.concurrent.CopyOnWriteArrayList;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.events.RawGatewayEvent;
import net.dv8tion.jda.api.hooks.AnnotatedEventManager;
import net.dv8tion.jda.api.hooks.InterfacedEventManager;
import org.junit.jupiter.api.Test;
import tictactoe.e2e.LoggedErrors;
import tictactoe.standin.Faults;
import tictactoe.standin.Patience;

/** The game on a JDA that somebody else has built, and shuts down. */
class HostsConnectionTest extends HostFixture {
    @Test
    void itPlaysUnderTheAnnotatedEventManager() {
        var games = builder().build();
        connect(games, jda -> jda.setEventManager(new AnnotatedEventManager()))
                .updateCommands()
                .addCommands(games.commands())
                .complete();

        assertOver(beat(ada, bo, channel));
    }

    @Test
    void underAManagerThatNeverCallsItItSaysSo() throws InterruptedException {
        var log = new LoggedErrors();
        log.start();
        closers.push(log::stop);
        var games = open(builder());
        var deaf = new InterfacedEventManager() {
            @Override
            public void register(Object listener) {}
        };
        var jda = HostConnection.single(discord)
                .useSharding(0, 2)
                .setEventManager(deaf)
                .addEventListeners(games.listener())
                .build();
        closers.push(jda::shutdownNow);
        jda.awaitReady();

        clock.advance(Duration.ofSeconds(61));

        assertThat(games.problem().orElseThrow()).contains("event manager");
        eventually(() -> assertThat(log.warnings()).anyMatch(line -> line.contains("event manager")));
    }

    @Test
    void itSeesHiddenChannelsAndLockedThreadsThoughTheHostGetsNoRawData() {
        var jda = host(builder());
        var raw = new CopyOnWriteArrayList<GenericEvent>();
        jda.listenOnce(RawGatewayEvent.class).subscribe(raw::add);
        var cy = discord.member("cy");
        channel.hideFrom(cy);
        var thread = guild.thread(guild.channel());
        duel(ada, bo, thread, 1, 5);

        thread.lock();

        eventually(() -> assertThat(stored("cause", String.class)).contains("voided"));
        assertThat(assertRefused(channel, () -> ada.userMenu(channel, "Play tic-tac-toe", cy))
                        .text())
                .contains("cannot see");
        assertThat(raw).isEmpty();
    }

    @Test
    void shuttingJdaDownFirstWaitsForAnAnswerInFlight() {
        var jda = host(builder());
        var game = duel(ada, bo, channel, 1, 5);
        // The answer is made again after a 429, which a JDA that has stopped would refuse.
        discord.faults().refuse(Faults.CALLBACK, 429, 0);
        long before = discord.rest().count(Faults.CALLBACK);
        var answer = ada.clickAsync(game, game.cell(9));
        eventually(() -> assertThat(discord.rest().count(Faults.CALLBACK)).isGreaterThan(before));

        jda.shutdown();

        assertThat(answer).succeedsWithin(Patience.LIMIT);
        assertThat(game.board()).isEqualTo("x...o...x");
    }
}
