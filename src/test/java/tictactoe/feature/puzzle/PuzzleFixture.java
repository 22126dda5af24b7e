package tictactoe.feature.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.standin.Patience.eventually;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import tictactoe.common.Venue;
import tictactoe.feature.Leaderboard;
import tictactoe.platform.db.Database;
import tictactoe.rules.History;
import tictactoe.rules.Variant;

/** Stores and reads puzzles in plain values, for the tests of other packages. */
public final class PuzzleFixture {
    public static final int PATIENCE_DAYS = DailyPost.PATIENCE_DAYS;

    private final PuzzleStore store;
    private final DailyPostStore posts;

    public PuzzleFixture(Database database) {
        store = new PuzzleStore(database);
        posts = new DailyPostStore(database);
    }

    /** Waits until the bot that runs on a SQLite file has noted that it is up. */
    public static void awaitUpOn(LocalDate day, Path database) {
        try (Handle handle = Jdbi.open("jdbc:sqlite:" + database)) {
            eventually(() -> assertThat(DayStore.upDays(handle).noted()).contains(day));
        }
    }

    public void solve(long member, Venue venue, LocalDate day) {
        solve(member, venue, day, 1);
    }

    void solve(long member, Venue venue, LocalDate day, int tries) {
        UpDays up = store.upDays();
        store.advance(member, venue, day, before -> {
            PuzzleProgress progress = before.on(day, up);
            for (int failed = 1; failed < tries; failed++) {
                progress = progress.after(attempt(Attempt.Status.HELD));
            }
            return progress.after(attempt(Attempt.Status.SOLVED));
        });
    }

    static Attempt attempt(Attempt.Status status) {
        History empty = History.empty(Variant.VANISHING);
        return new Attempt(new Puzzle(empty, 2, 0), empty, status);
    }

    public void postIn(Venue venue, LocalDate today) {
        posts.postIn(venue, today);
    }

    public void post(long guild, LocalDate today) {
        posts.post(guild, today);
    }

    public Optional<Long> channel(long guild) {
        return posts.channel(guild);
    }

    public int streakOf(long member) {
        return store.progress(member).streak().length();
    }

    public Leaderboard<?> streaks(Leaderboard.Query query) {
        return store.streaks(query);
    }

    public List<Long> solversNamed(long guild, LocalDate day) {
        return posts.dailyPost(guild, day).groups().stream()
                .flatMap(group -> group.named().stream())
                .toList();
    }

    public void assertPostTellsOfNobody(long guild, LocalDate day) {
        assertThat(posts.dailyPost(guild, day)).isEqualTo(new DailyPost(day, List.of(), 0));
    }
}
