package tictactoe.feature.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import tictactoe.common.Venue;
import tictactoe.feature.Leaderboard;
import tictactoe.platform.db.Database;

/** Stores and reads puzzles in plain values, for the tests of other packages. */
public final class PuzzleFixture {
    public static final int PATIENCE_DAYS = DailyPost.PATIENCE_DAYS;

    private final PuzzleStore store;

    public PuzzleFixture(Database database) {
        store = new PuzzleStore(database);
    }

    public void solve(long member, Venue venue, LocalDate day) {
        store.advance(
                member,
                venue,
                before -> new PuzzleProgress(day, 0, true, before.streak().solvedOn(day)));
    }

    public void postIn(Venue venue, LocalDate today) {
        store.postIn(venue, today);
    }

    public void post(long guild, LocalDate today) {
        store.post(guild, today);
    }

    public Optional<Long> channel(long guild) {
        return store.channel(guild);
    }

    public int streakOf(long member) {
        return store.progress(member).streak().length();
    }

    public Leaderboard<Integer> streaks(Leaderboard.Query query) {
        return store.streaks(query);
    }

    public List<Long> solversNamed(long guild, LocalDate day) {
        return store.dailyPost(guild, day).solvers();
    }

    public void assertPostTellsOfNobody(long guild, LocalDate day) {
        assertThat(store.dailyPost(guild, day)).isEqualTo(new DailyPost(day, List.of(), 0, 0));
    }
}
