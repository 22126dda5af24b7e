package tictactoe.service.play;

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
import tictactoe.community.GuildSettings;
import tictactoe.community.HostDefaults;
import tictactoe.engine.Engines;
import tictactoe.engine.Level;
import tictactoe.game.First;
import tictactoe.game.Match;
import tictactoe.game.Refusal;
import tictactoe.game.Refusal.Because;
import tictactoe.game.Result;
import tictactoe.rules.Variant;
import tictactoe.runtime.Lanes;
import tictactoe.runtime.Meters;
import tictactoe.service.Request;
import tictactoe.service.ServiceFixtures;
import tictactoe.service.admin.Members;
import tictactoe.service.admin.Settings;
import tictactoe.service.clock.Unseen;
import tictactoe.service.clock.Uptime;
import tictactoe.standin.ManualClock;
import tictactoe.storage.SqlActivityStore;
import tictactoe.storage.SqlGuildStore;
import tictactoe.storage.SqlMatchStore;
import tictactoe.storage.SqlMemberStore;
import tictactoe.storage.db.Database;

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
                        GuildSettings.AUTO,
                        MOVE_TIME,
                        CHALLENGE_TIME,
                        GAMES_PER_CHANNEL,
                        STARTS_PER_MINUTE),
                new SqlGuildStore(database),
                clock);
        Uptime uptime = new Uptime(clock, 1, database::upSince, ServiceFixtures.steady(clock));
        uptime.shardUp(0);
        Matches matches = new Matches(
                new ChannelCache(new SqlMatchStore(database), Meters.none()),
                settings,
                uptime,
                new Unseen(clock),
                Meters.none());
        BotPlayer bot = new BotPlayer(
                new Searches(new Engines(Duration.ofMillis(20)), Meters.none()),
                matches,
                new Lanes(),
                new Random(1),
                match -> {});
        lobby = new Lobby(
                matches,
                settings,
                new StartLimits(settings, new SqlActivityStore(database)),
                new Members(
                        new SqlMemberStore(database),
                        new ChannelCache(new SqlMatchStore(database), Meters.none()),
                        Meters.none(),
                        clock),
                bot,
                new Random(1));
        play = new Play(matches, bot);
    }

    @AfterEach
    void close() {
        database.close();
    }

    @Test
    void aMoveAndTheBotsAnswerAreOneChange() {
        Match match = done(play.move(from(ALICE), done(playBot(ALICE)).id(), 0, 0));
        assertThat(match.game().orElseThrow().history().cells()).containsExactly(0, 4);
        assertThat(match.version()).isEqualTo(1);
    }

    @Test
    void aMemberPlaysOneGameAtATimeInAChannel() {
        Match match = done(playBot(ALICE));
        assertThat(playBot(ALICE)).isEqualTo(Result.refused(new Refusal.Occupied(match)));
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
        Match challenge = done(lobby.challenge(from(ALICE), Optional.of(BOB), Variant.CLASSIC, First.ME));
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
        long match = done(playBot(ALICE)).id();
        for (int post = 0; post < STARTS_PER_MINUTE; post++) {
            done(lobby.revisit(from(ALICE), match));
        }
        assertThat(lobby.revisit(from(ALICE), match))
                .isEqualTo(
                        Result.refused(new Refusal.ShownTooOften(clock.instant().plusSeconds(60))));
    }

    @Test
    void askingForAnOverdueBoardLeavesItsTimeoutForTheSweepToShow() {
        long match = done(playBot(ALICE)).id();
        clock.advance(MOVE_TIME);

        assertThat(lobby.revisit(from(ALICE), match)).isEqualTo(Result.refused(Because.ALREADY_OVER));
        assertThat(new SqlMatchStore(database).find(match).orElseThrow().isLive())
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

    private Result<Match> playBot(long member) {
        return lobby.playBot(from(member), Level.HARD, Variant.CLASSIC, First.ME);
    }

    private Request from(long member) {
        return ServiceFixtures.request(++lastId, member);
    }
}
