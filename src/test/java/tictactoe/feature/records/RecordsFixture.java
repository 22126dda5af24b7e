package tictactoe.feature.records;

import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.VENUE;

import java.time.YearMonth;
import java.util.List;
import tictactoe.feature.Leaderboard;
import tictactoe.game.Score;
import tictactoe.platform.db.Database;
import tictactoe.rules.Variant;

/** Reads records in plain values, for the tests of other packages. All are of 3x3, on the usual guild unless one is named. */
public record RecordsFixture(Database database) {
    public static final int PAIR_GAMES_A_DAY = Rating.PAIR_GAMES_A_DAY;

    /** Equal for as long as nothing in the member's results changes. */
    public Object snapshotOf(long member) {
        return statsOf(member);
    }

    public boolean hasNothingOn(long member) {
        return statsOf(member).isEmpty();
    }

    public Score scoreOf(long member) {
        return statsOf(member).standing().score();
    }

    public Score scoreAgainstBob(long member) {
        return statsOf(member).againstCaller();
    }

    public int ratingOf(long member) {
        return statsOf(member).standing().ratingOrFresh(START).points();
    }

    public Leaderboard<?> ratings(Leaderboard.Query query) {
        return store().ratings(Variant.CLASSIC, query);
    }

    public Leaderboard<Score> month(YearMonth month, Leaderboard.Query query) {
        return store().month(Variant.CLASSIC, month, query);
    }

    public List<Long> monthLeaders(YearMonth month) {
        return store().monthLeaders(VENUE.guild(), Variant.CLASSIC, month);
    }

    /** As a start does. */
    public void catchUp() {
        store().catchUp();
    }

    /** As Bob sees them. */
    Stats statsOf(long member) {
        return store().stats(VENUE.guild(), Variant.CLASSIC, member, BOB);
    }

    private RecordStore store() {
        return new RecordStore(database);
    }
}
