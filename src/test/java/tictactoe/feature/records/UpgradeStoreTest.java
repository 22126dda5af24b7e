package tictactoe.feature.records;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.VENUE;
import static tictactoe.game.Fixtures.againstBot;
import static tictactoe.game.Fixtures.done;
import static tictactoe.game.Fixtures.drawn;
import static tictactoe.game.Fixtures.duel;
import static tictactoe.game.Fixtures.matchOf;
import static tictactoe.game.Fixtures.wonByX;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.common.Venue;
import tictactoe.feature.Leaderboard;
import tictactoe.feature.RecentCounts;
import tictactoe.game.Ending;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.Score;
import tictactoe.game.Seat;
import tictactoe.game.Seats;
import tictactoe.game.Series;
import tictactoe.game.Stage;
import tictactoe.lineup.Level;
import tictactoe.match.MatchRows;
import tictactoe.platform.db.Database;
import tictactoe.policy.GuildStore;
import tictactoe.rules.Mark;
import tictactoe.rules.Variant;
import tictactoe.standin.ManualClock;
import tictactoe.storage.DatabaseContract;
import tictactoe.storage.ScratchDatabase;
import tictactoe.wiring.WiredGame;

/** Games finished before there were records, or before there was a table, count too. */
@ParameterizedClass(name = "on {0}")
@EnumSource(ScratchDatabase.Kind.class)
class UpgradeStoreTest {
    private static final int BOT_GAMES = 450;

    @AutoClose
    private final ScratchDatabase scratch;

    UpgradeStoreTest(ScratchDatabase.Kind kind, @TempDir Path folder) {
        scratch = new ScratchDatabase(kind, folder);
    }

    @Test
    void oldGamesAreEnteredOnceInTheOrderThatTheyEnded() {
        String url = scratch.url();
        playUnderTheSecondSchema(url);
        for (int start = 0; start < 2; start++) {
            try (Database database = Database.open(url, new ManualClock())) {
                RecordStore records = new RecordStore(database);
                records.catchUp();
                Stats stats = records.stats(VENUE.guild(), Variant.CLASSIC, ALICE, BOB);
                assertThat(stats.standing())
                        .extracting(Standing::score, Standing::streak)
                        .containsExactly(new Score(1, 1, 0), 1);
                assertThat(stats.standing().rating().orElseThrow().points()).isGreaterThan(1500);
                assertThat(stats.againstBot())
                        .containsExactly(new BotScore(Level.EASY, false, new Score(BOT_GAMES, 0, 0)));
                assertThat(new GuildStore(database).known()).containsOnlyKeys(VENUE.guild());
            }
        }
    }

    @Test
    void theMonthsOfTheFirstReleasesGamesAreAsIfTheyHadBeenKeptAllAlong() {
        String url = scratch.url();
        migrate(url, "4");
        List<Game> games = gamesAroundTheEndOfJanuary();
        Jdbi.create(url).useTransaction(handle -> {
            IntStream.range(0, games.size()).forEach(game -> insert(handle, game + 1, games.get(game)));
            handle.execute("UPDATE games SET x_rating = '1500 1510', o_rating = '1500 1490'");
            insert(handle, 500, wonByX());
        });
        try (Database database = Database.open(url, new ManualClock())) {
            Venue other = DatabaseContract.ELSEWHERE;
            WiredGame.idle(database, new ManualClock())
                    .matchStore()
                    .save(IntStream.range(0, games.size())
                            .mapToObj(game -> Match.open(1000 + game, other, START, games.get(game)))
                            .toList());
            RecordStore records = new RecordStore(database);
            for (YearMonth month : List.of(YearMonth.of(2026, 1), YearMonth.of(2026, 2))) {
                Leaderboard<Score> kept = records.month(
                        Variant.CLASSIC,
                        month,
                        new Leaderboard.Query(other.guild(), 0, ALICE, START, new RecentCounts(Clock.systemUTC())));
                assertThat(kept.places()).hasSize(3);
                assertThat(records.month(
                                Variant.CLASSIC,
                                month,
                                new Leaderboard.Query(
                                        VENUE.guild(), 0, ALICE, START, new RecentCounts(Clock.systemUTC()))))
                        .isEqualTo(kept);
            }
        }
    }

    @Test
    void anEarlierReleasesRatedGamesOfTheLastDayCountTowardsThePairsCap() {
        String url = scratch.url();
        migrate(url, "4");
        Jdbi.create(url).useTransaction(handle -> {
            IntStream.rangeClosed(1, 9)
                    .forEach(id -> insert(handle, id, id % 2 == 0 ? wonByX() : DatabaseContract.win(BOB, ALICE)));
            insert(handle, 10, DatabaseContract.win(BOB, ALICE, Variant.CLASSIC, START.minus(Duration.ofDays(1))));
            handle.execute("UPDATE games SET x_rating = '1500 1510', o_rating = '1500 1490'");
        });

        try (Database database = Database.open(url, new ManualClock())) {
            List<Match> saved = WiredGame.idle(database, new ManualClock())
                    .matchStore()
                    .save(List.of(matchOf(11, wonByX()), matchOf(12, wonByX())));

            assertThat(saved).extracting(Match::isRated).containsExactly(true, false);
        }
    }

    /** Every way to win or draw from either side, with each pair past the month's limit for a day but short of the rating's. */
    private static List<Game> gamesAroundTheEndOfJanuary() {
        Random random = new Random(1);
        List<Ending.Cause> causes =
                Stream.of(Ending.Cause.values()).filter(Ending.Cause::counts).toList();
        List<Game> games = new ArrayList<>();
        for (int game = 0; game < 96; game++) {
            Seats seats = Seats.with(
                    new Seat.Member(ALICE + game % 3),
                    Mark.atPly(random.nextInt(2)),
                    new Seat.Member(ALICE + (game + 1) % 3));
            Instant end = Instant.parse("2026-01-30T00:00:00Z").plus(Duration.ofHours(game));
            Ending ending = new Ending(
                    causes.get(random.nextInt(causes.size())), Mark.atPly(random.nextInt(2)), end, Ending.Rematch.OPEN);
            games.add(new Game(seats, drawn().history(), 9, drawn().countdown(), Series.NEW, Optional.of(ending)));
        }
        return games;
    }

    private static void migrate(String url, String version) {
        Flyway.configure()
                .locations("tictactoe/db/migration")
                .dataSource(url, null, null)
                .placeholders(Map.of("snowflake_key", "BIGINT"))
                .target(version)
                .load()
                .migrate();
    }

    private static void playUnderTheSecondSchema(String url) {
        migrate(url, "2");
        Jdbi.create(url).useTransaction(handle -> {
            insert(handle, 1, leftLater());
            insert(handle, 2, drawn());
            insert(handle, 3, duel(4, 0));
            insert(handle, 4, duel(4, 0).voided(START));
            for (int game = 0; game < BOT_GAMES; game++) {
                insert(handle, 10 + game, againstBot(Level.EASY, 0, 3, 1, 4, 2));
            }
        });
    }

    private static Stage leftLater() {
        return done(duel(4, 0).leave(BOB, true, START.plusSeconds(60)));
    }

    private static void insert(Handle handle, long id, Stage stage) {
        Map<String, Object> row = MatchRows.write(matchOf(id, stage), START);
        row.keySet().removeAll(List.of("paint_due", "clock_since", "bot_win_in", "unrated"));
        handle.execute(
                "INSERT INTO games (%s) VALUES (%s)"
                        .formatted(
                                String.join(", ", row.keySet()),
                                String.join(", ", Collections.nCopies(row.size(), "?"))),
                row.values().toArray());
    }
}
