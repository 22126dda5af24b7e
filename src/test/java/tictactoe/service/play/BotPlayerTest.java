package tictactoe.service.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.MOVE_TIME;
import static tictactoe.game.Fixtures.VENUE;
import static tictactoe.game.Fixtures.done;
import static tictactoe.standin.Patience.eventually;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.engine.Engines;
import tictactoe.engine.Level;
import tictactoe.engine.Reason;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.Result;
import tictactoe.game.Seat;
import tictactoe.game.Seats;
import tictactoe.game.Series;
import tictactoe.rules.Variant;
import tictactoe.runtime.Lanes;
import tictactoe.runtime.Meters;
import tictactoe.service.Request;
import tictactoe.service.ServiceFixtures;
import tictactoe.service.admin.Settings;
import tictactoe.service.clock.Unseen;
import tictactoe.service.clock.Uptime;
import tictactoe.standin.ManualClock;
import tictactoe.storage.SqlMatchStore;
import tictactoe.storage.SqlMemberStore;
import tictactoe.storage.db.Database;

/** Each test begins with every search thread taken, and the bot yet to answer Alice's first move of Ultimate. */
class BotPlayerTest {
    private static final int MOST_THREADS = 4;
    private static final long CHANNEL = VENUE.channel();
    private static final Request ALICES = ServiceFixtures.request(1, ALICE);

    private final ManualClock clock = new ManualClock();
    private final Random random = new Random(1);
    private final Lanes lanes = new Lanes();
    private final Searches searches = new Searches(new Engines(Duration.ofMillis(5)), Meters.none());
    private final Settings settings = ServiceFixtures.settings(clock);
    private final CompletableFuture<Void> freed = new CompletableFuture<>();
    private final List<Match> afterSearches = new CopyOnWriteArrayList<>();
    private Database database;
    private Matches matches;
    private BotPlayer bot;

    @BeforeEach
    void aliceMovesWhileThePoolIsBusy(@TempDir Path folder) {
        database = Database.open("jdbc:sqlite:" + folder.resolve("bot.db"), clock);
        Uptime uptime = new Uptime(clock, 1, database::upSince, ServiceFixtures.steady(clock));
        uptime.shardUp(0);
        matches = new Matches(
                new ChannelCache(new SqlMatchStore(database), Meters.none()),
                settings,
                uptime,
                new Unseen(clock),
                Meters.none());
        bot = new BotPlayer(searches, matches, lanes, random, afterSearches::add);
        for (int thread = 0; thread < MOST_THREADS; thread++) {
            var unused = searches.run(Level.UNBEATABLE, Variant.ULTIMATE, engine -> freed.join());
        }
        assertThat(openAndMove(ALICES, Variant.ULTIMATE).botToMove()).isPresent();
    }

    @AfterEach
    void stop() {
        freed.complete(null);
        searches.close();
        lanes.close();
        database.close();
    }

    @Test
    void aQuickGameInTheSameChannelIsNotHeldUp() {
        Game other = openAndMove(ServiceFixtures.request(2, BOB), Variant.CLASSIC);

        assertThat(other.history().cells()).containsExactly(0, 4);
        assertThat(alicesGame().history().length()).isOne();
    }

    @Test
    void undoDropsTheAnswerToTheMoveTakenBack() {
        Coach coach = new Coach(matches, searches, random);
        done(onLane(() -> coach.undo(ALICES, ALICES.id(), 1)));
        done(onLane(() -> new Play(matches, bot).move(ALICES, ALICES.id(), 2, 40)));

        finishSearches(2);

        assertThat(alicesGame().history().cells()).hasSize(2).startsWith(40);
    }

    @Test
    void aNewLevelAnswersInsteadOfTheOldOne() {
        Difficulty difficulty = new Difficulty(new SqlMemberStore(database), settings, matches, bot);
        onLane(() -> difficulty.choose(ALICES, Level.EASY));

        finishSearches(2);

        assertThat(alicesGame().history().length()).isEqualTo(2);
        assertThat(alicesGame().seats().bot().flatMap(Seat.Bot::reason)).contains(Reason.RANDOM);
    }

    @Test
    void theMembersClockStartsWithTheBotsAnswer() {
        clock.advance(MOVE_TIME.multipliedBy(3));
        assertThat(alicesGame().isLive()).isTrue();

        finishSearches(1);
        clock.advance(MOVE_TIME.minusMinutes(1));

        assertThat(alicesGame().isLive()).isTrue();
        assertThat(alicesGame().history().length()).isEqualTo(2);
    }

    private Game openAndMove(Request request, Variant variant) {
        Seats seats = new Seats(new Seat.Member(request.member()), Seat.Bot.at(Level.UNBEATABLE));
        Game game = Game.start(seats, variant, Series.NEW, settings.timing(VENUE.guild()));
        Match match = Match.open(request.id(), VENUE, clock.instant(), game);
        done(onLane(() -> matches.commit(CHANNEL, () -> Result.of(Matches.Change.opening(match)))));
        return done(onLane(() -> new Play(matches, bot).move(request, match.id(), 0, 0)))
                .game()
                .orElseThrow();
    }

    private void finishSearches(int count) {
        freed.complete(null);
        eventually(() -> assertThat(afterSearches).hasSize(count));
    }

    /** With its clock applied. */
    private Game alicesGame() {
        return done(onLane(() -> matches.changeGame(CHANNEL, ALICES.id(), (game, timing) -> Result.of(game))))
                .game()
                .orElseThrow();
    }

    private <T> T onLane(Supplier<T> step) {
        return CompletableFuture.supplyAsync(step, lanes.of(CHANNEL)).join();
    }
}
