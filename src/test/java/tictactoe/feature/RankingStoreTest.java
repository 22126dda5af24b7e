package tictactoe.feature;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.START;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tictactoe.feature.Leaderboard.Place;
import tictactoe.storage.DatabaseContract;

/** Any table with a number for each member will do. */
class RankingStoreTest extends DatabaseContract {
    private static final Ranking BY_TITLES =
            new Ranking("titles WHERE server_id = :server AND won >= :least", "won", "member_id", Map.of("least", 1));

    private final RecentCounts counts = new RecentCounts(clock);

    @Test
    void aSharedPlaceRunsOnToTheNextPageAndIsTheCallersToo() {
        LongStream.rangeClosed(1, 13)
                .forEach(member -> enter(GUILD, member, member <= 8 ? 100 - member : member <= 12 ? 5 : 4));

        assertThat(page(0, 12).places()).extracting(Place::rank).endsWith(8, 9, 9);
        assertThat(page(1, 12).places()).extracting(Place::rank).containsExactly(9, 9, 13);
        assertThat(page(0, 12).caller().map(Place::rank)).contains(9);
    }

    @Test
    void everyPageAndEveryCallerAgreeWithASortOfThoseWhoAreListed() {
        Random random = new Random(1);
        Map<Long, Integer> listed = new TreeMap<>();
        for (long member = 1; member <= 60; member++) {
            int won = random.nextInt(8);
            boolean allowed = random.nextInt(6) > 0;
            enter(GUILD, member, won);
            enter(ELSEWHERE.guild(), member, 9);
            setAllowed(member, allowed);
            if (allowed && won > 0) {
                listed.put(member, won);
            }
        }
        List<Place<Integer>> expected = listed.entrySet().stream()
                .map(own -> new Place<>(
                        1
                                + (int) listed.values().stream()
                                        .filter(won -> won > own.getValue())
                                        .count(),
                        own.getKey(),
                        own.getValue()))
                .sorted(Comparator.comparingInt(Place::rank))
                .toList();
        int pages = (expected.size() + 9) / 10;

        for (int caller = 1; caller <= 61; caller++) {
            long member = caller;
            int shown = Math.min(caller % 8, pages - 1);
            assertThat(page(caller % 8, caller))
                    .isEqualTo(new Leaderboard<>(
                            shown,
                            pages,
                            expected.stream().skip(10L * shown).limit(10).toList(),
                            expected.stream()
                                    .filter(place -> place.member() == member)
                                    .findFirst()));
        }
    }

    @Test
    void onlyPlacesFarDownAreUpToAMinuteOld() {
        database.update(handle -> handle.execute("""
         WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 12000)
         INSERT INTO titles SELECT ?, n, 20000 - n FROM numbers""", GUILD));
        assertThat(Stream.of(11_000, 11_500, 10_500, 9000).map(this::placeOf))
                .containsExactly(11_000, 11_500, 10_500, 9000);

        enter(GUILD, 99_999, 30_000);
        assertThat(Stream.of(9000, 11_200).map(this::placeOf)).containsExactly(9001, 11_200);
        clock.advance(Duration.ofSeconds(61));
        assertThat(placeOf(11_200)).isEqualTo(11_201);
        assertThat(page(0, 1).pages()).isEqualTo(1201);

        database.deleteGuild("titles", "member_id", GUILD);
        counts.forget();
        enter(GUILD, 1, 1);
        assertThat(page(0, 1))
                .returns(1, Leaderboard::pages)
                .returns(List.of(new Place<>(1, 1, 1)), Leaderboard::places);
    }

    private int placeOf(int member) {
        return page(0, member).caller().orElseThrow().rank();
    }

    private void enter(long guild, long member, long won) {
        database.update(handle -> handle.execute("INSERT INTO titles VALUES (?, ?, ?)", guild, member, won));
    }

    private Leaderboard<Integer> page(int page, long caller) {
        return database.read(handle -> BY_TITLES.page(
                handle, new Leaderboard.Query(GUILD, page, caller, START, counts), row -> row.count("won")));
    }
}
