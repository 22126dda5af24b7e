package tictactoe.feature.records;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.CAROL;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.timingAt;
import static tictactoe.game.Fixtures.wonByX;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.RatingChange;
import tictactoe.game.Score;
import tictactoe.game.Series;
import tictactoe.rules.Mark;
import tictactoe.rules.Variant;

/** Results that are written at the same moment. */
class RaceStoreTest extends RecordsContract {
    private static final int GAMES = 40;

    @AutoClose("shutdownNow")
    private final ExecutorService threads = Executors.newFixedThreadPool(4);

    @Test
    void resultsForOneMemberAreAppliedOnceEachInWhicheverSeats() throws Exception {
        store(ELSEWHERE, wonByX());
        List<Callable<List<Match>>> writes = new ArrayList<>();
        for (int round = 0; round < GAMES; round++) {
            long rival = round % 4 < 2 ? BOB : CAROL;
            Game won = round % 2 == 0 ? win(ALICE, rival) : win(rival, ALICE);
            Match live = store(Game.start(won.seats(), Variant.CLASSIC, Series.NEW, timingAt(START)));
            writes.addAll(Collections.nCopies(2, () -> matches.save(List.of(live.with(won)))));
        }

        List<Match> saved = new ArrayList<>();
        for (Future<List<Match>> write : threads.invokeAll(writes)) {
            saved.addAll(write.get());
        }

        assertThat(saved).extracting(Match::id).hasSize(GAMES).doesNotHaveDuplicates();
        Standing alice = statsOf(ALICE).standing();
        assertThat(alice.score()).isEqualTo(new Score(GAMES / 2, 0, GAMES / 2));
        List<RatingChange> changes = saved.stream()
                .filter(match -> !match.ratings().isEmpty())
                .map(match -> match.ratings().get(sideOfAlice(match)))
                .toList();
        assertThat(changes).hasSize(2 * Rating.PAIR_GAMES_A_DAY);
        int gained = changes.stream()
                .mapToInt(change -> change.after() - change.before())
                .sum();
        assertThat(alice.rating().map(Rating::points)).contains(1500 + gained);
    }

    private static Mark sideOfAlice(Match match) {
        return match.game().orElseThrow().seats().memberAt(Mark.X).orElseThrow() == ALICE ? Mark.X : Mark.O;
    }
}
