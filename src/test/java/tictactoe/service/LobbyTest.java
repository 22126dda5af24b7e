package tictactoe.service;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.CAROL;
import static tictactoe.game.Fixtures.CHALLENGE_TIME;
import static tictactoe.game.Fixtures.MOVE_TIME;
import static tictactoe.game.Fixtures.done;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.community.HostDefaults;
import tictactoe.community.ServerSettings;
import tictactoe.engine.Engines;
import tictactoe.engine.Level;
import tictactoe.game.First;
import tictactoe.game.Refusal;
import tictactoe.game.Refusal.Because;
import tictactoe.game.Result;
import tictactoe.game.Table;
import tictactoe.rules.Variant;
import tictactoe.standin.ManualClock;
import tictactoe.storage.Database;
import tictactoe.storage.SqlActivityStore;
import tictactoe.storage.SqlMemberStore;
import tictactoe.storage.SqlServerStore;
import tictactoe.storage.SqlTableStore;

/** Who may start a game, and when, over a real database. */
class LobbyTest {
    private static final int GAMES_PER_CHANNEL = 2;
    private static final int STARTS_PER_MINUTE = 2;

    private final ManualClock clock = new ManualClock();
    private Database database;
    private Lobby lobby;
    private Play play;
    private long lastId;

    @BeforeEach
    void open(@TempDir Path folder) {
        database = Database.open("jdbc:sqlite:" + folder.resolve("bot.db"), clock);
        Settings settings = new Settings(
                new HostDefaults(
                        Level.HARD,
                        ServerSettings.AUTO,
                        MOVE_TIME,
                        CHALLENGE_TIME,
                        GAMES_PER_CHANNEL,
                        STARTS_PER_MINUTE),
                new SqlServerStore(database),
                clock);
        Uptime uptime = new Uptime(clock, 1, database::upSince, ServiceFixtures.steady(clock));
        uptime.shardUp(0);
        Tables tables = new Tables(
                new ChannelCache(new SqlTableStore(database), Meters.none()),
                settings,
                uptime,
                new Unseen(clock),
                Meters.none());
        BotPlayer bot = new BotPlayer(
                new Searches(new Engines(Duration.ofMillis(20)), Meters.none()),
                tables,
                new Lanes(),
                new Random(1),
                table -> {});
        lobby = new Lobby(
                tables,
                settings,
                new StartLimits(settings, new SqlActivityStore(database)),
                new Members(
                        new SqlMemberStore(database),
                        new ChannelCache(new SqlTableStore(database), Meters.none()),
                        Meters.none(),
                        clock),
                bot,
                new Random(1));
        play = new Play(tables, bot);
    }

    @AfterEach
    void close() {
        database.close();
    }

    @Test
    void aMoveAndTheBotsAnswerAreOneChange() {
        Table table = done(play.move(from(ALICE), done(playBot(ALICE)).id(), 0, 0));
        assertThat(table.game().orElseThrow().history().cells()).containsExactly(0, 4);
        assertThat(table.version()).isEqualTo(1);
    }

    @Test
    void aMemberPlaysOneGameAtATimeInAChannel() {
        Table table = done(playBot(ALICE));
        assertThat(playBot(ALICE)).isEqualTo(Result.refused(new Refusal.Occupied(table)));
    }

    @Test
    void aFullChannelHasRoomOnceAClockRunsOut() {
        Instant deadline = done(playBot(ALICE)).stage().deadline();
        done(playBot(BOB));
        assertThat(playBot(CAROL)).isEqualTo(Result.refused(new Refusal.ChannelFull(GAMES_PER_CHANNEL, deadline)));
        clock.advance(MOVE_TIME);
        assertThat(playBot(CAROL).ifDone()).isPresent();
    }

    @Test
    void aChallengeCannotBeAcceptedWhileItsSenderPlays() {
        Table challenge = done(lobby.challenge(from(ALICE), Optional.of(BOB), Variant.CLASSIC, First.ME));
        done(playBot(ALICE));
        assertThat(lobby.accept(from(BOB), challenge.id())).isEqualTo(Result.refused(Because.SENDER_IS_PLAYING));
    }

    @Test
    void aStartThatWasNotStoredCountsAgainstNoLimit() {
        Request taken = from(ALICE);
        done(play.leave(
                taken,
                done(lobby.playBot(taken, Level.EASY, Variant.CLASSIC, First.ME))
                        .id(),
                false));

        assertThat(lobby.playBot(taken, Level.EASY, Variant.CLASSIC, First.ME).ifDone())
                .isEmpty();

        assertThat(playBot(ALICE).ifDone()).isPresent();
    }

    @Test
    void aBoardCannotBePostedAnewWithoutEnd() {
        long table = done(playBot(ALICE)).id();
        for (int post = 0; post < STARTS_PER_MINUTE; post++) {
            done(lobby.revisit(from(ALICE), table));
        }
        assertThat(lobby.revisit(from(ALICE), table))
                .isEqualTo(
                        Result.refused(new Refusal.ShownTooOften(clock.instant().plusSeconds(60))));
    }

    @Test
    void askingForAnOverdueBoardLeavesItsTimeoutForTheSweepToShow() {
        long table = done(playBot(ALICE)).id();
        clock.advance(MOVE_TIME);

        assertThat(lobby.revisit(from(ALICE), table)).isEqualTo(Result.refused(Because.ALREADY_OVER));
        assertThat(new SqlTableStore(database).find(table).orElseThrow().isLive())
                .isTrue();
    }

    @Test
    void tooManyStartsMustWaitOutTheMinute() {
        for (int start = 0; start < STARTS_PER_MINUTE; start++) {
            done(play.leave(from(ALICE), done(playBot(ALICE)).id(), false));
        }
        assertThat(playBot(ALICE))
                .isEqualTo(Result.refused(new Refusal.TooSoon(clock.instant().plusSeconds(60))));
        clock.advance(Duration.ofMinutes(1));
        assertThat(playBot(ALICE).ifDone()).isPresent();
    }

    private Result<Table> playBot(long member) {
        return lobby.playBot(from(member), Level.HARD, Variant.CLASSIC, First.ME);
    }

    private Request from(long member) {
        return ServiceFixtures.request(++lastId, member);
    }
}
