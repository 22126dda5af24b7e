package tictactoe.feature.records;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.VENUE;
import static tictactoe.game.Fixtures.played;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.YearMonth;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.feature.Leaderboard;
import tictactoe.feature.RecentCounts;
import tictactoe.game.Match;
import tictactoe.game.Score;
import tictactoe.lineup.Level;
import tictactoe.match.MatchStore;
import tictactoe.platform.db.Database;
import tictactoe.rules.Variant;
import tictactoe.standin.ManualClock;
import tictactoe.storage.FirstRelease;
import tictactoe.wiring.WiredGame;

class FirstReleaseRecordsTest {
    private static final long GUILD = VENUE.guild();

    @AutoClose
    private Database database;

    @BeforeEach
    void openACopy(@TempDir Path folder) throws IOException {
        database = FirstRelease.openACopy(folder);
    }

    @Test
    void aLiveGameCanBeFinishedAndAddsToTheOldRecords() {
        MatchStore matches = WiredGame.idle(database, new ManualClock()).matchStore();
        Match live = matches.find(2).orElseThrow();

        matches.save(List.of(live.with(played(live.game().orElseThrow(), 2))));

        Stats stats = new RecordStore(database).stats(GUILD, Variant.CLASSIC, ALICE, BOB);
        assertThat(stats.standing().score()).isEqualTo(new Score(3, 2, 1));
        assertThat(stats.againstCaller()).isEqualTo(new Score(3, 2, 1));
        assertThat(stats.againstBot()).containsExactly(new BotScore(Level.EASY, false, new Score(1, 0, 0)));
        assertThat(stats.climb().cleared())
                .as("what an earlier release's win clears")
                .isEmpty();
    }

    @Test
    void itsRatedGamesFillTheTables() {
        RecordStore records = new RecordStore(database);
        Leaderboard.Query query = new Leaderboard.Query(GUILD, 0, ALICE, START, new RecentCounts(Clock.systemUTC()));

        assertThat(records.ratings(Variant.CLASSIC, query).places())
                .extracting(place -> place.entry().ratedGames())
                .containsExactly(5, 5);
        // Of the pair's five games that day, the first three count.
        assertThat(records.month(Variant.CLASSIC, YearMonth.of(2026, 1), query).places())
                .containsExactly(
                        new Leaderboard.Place<>(1, ALICE, new Score(1, 2, 0)),
                        new Leaderboard.Place<>(2, BOB, new Score(0, 2, 1)));
    }
}
