package tictactoe.feature;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.START;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import tictactoe.feature.Leaderboard.Place;
import tictactoe.feature.Ranking.Key;

class RankingTest {
    @Test
    void aSharedPlaceRunsOnToTheNextPageAndIsTheCallersToo() {
        List<Key> keys = LongStream.rangeClosed(1, 13)
                .mapToObj(member -> new Key(member, member <= 8 ? 100 - member : member <= 12 ? 5 : 4))
                .toList();

        assertThat(page(keys, 0, 12).places()).extracting(Place::rank).endsWith(8, 9, 9);
        assertThat(page(keys, 1, 12).places()).extracting(Place::rank).containsExactly(9, 9, 13);
        assertThat(page(keys, 0, 12).caller().map(Place::rank)).contains(9);
    }

    @Test
    void aLaterTierSharesNoPlaceWithAnEarlierOne() {
        List<Key> keys = List.of(new Key(1, 1, 1500, 0), new Key(2, 0, 1500, 0));

        assertThat(page(keys, 0, 1).places()).containsExactly(new Place<>(1, 2, 2L), new Place<>(2, 1, 1L));
    }

    private static Leaderboard<Long> page(List<Key> keys, int page, long caller) {
        return new Ranking(keys).page(new Leaderboard.Query(1, page, caller, START), member -> member);
    }
}
