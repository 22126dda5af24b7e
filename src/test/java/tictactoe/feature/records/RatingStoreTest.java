package tictactoe.feature.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.CAROL;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.done;
import static tictactoe.game.Fixtures.duel;
import static tictactoe.game.Fixtures.timingAt;
import static tictactoe.game.Fixtures.wonByX;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import tictactoe.common.Venue;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.RatingChange;
import tictactoe.game.Score;
import tictactoe.platform.db.StoreException;
import tictactoe.rules.Mark;
import tictactoe.rules.Variant;

/** Which games are rated, and that each is rated once. */
class RatingStoreTest extends RecordsContract {
    @Test
    void theWriteThatEndsAGameGivesAndKeepsItsRatingChanges() {
        Match match = store(wonByX());
        assertThat(match.ratings())
                .isEqualTo(
                        Map.of(Mark.X, new RatingChange(1500, 1662, true), Mark.O, new RatingChange(1500, 1338, true)));
        assertThat(matches.find(match.id())).contains(match);
        assertThat(statsOf(BOB).standing().rating().map(Rating::points)).contains(1338);
    }

    @Test
    void aResultIsNotStoredWithoutItsRatings() {
        Match live = store(duel(0, 3, 1, 4));
        database.update(handle -> handle.execute("DROP TABLE standings"));
        assertThatThrownBy(() -> matches.save(List.of(live.with(wonByX())))).isInstanceOf(StoreException.class);
        assertThat(matches.find(live.id())).contains(live);
    }

    @Test
    void aResultWrittenTwiceCountsOnce() {
        List<Match> result = List.of(store(duel(0, 3, 1, 4)).with(wonByX()));
        matches.save(result);
        assertThat(matches.save(result)).isEmpty();
        assertThat(statsOf(ALICE).standing().score()).isEqualTo(new Score(1, 0, 0));
    }

    @Test
    void agreeingOnARematchDoesNotScoreTheGameAgain() {
        Match ended = store(wonByX());
        Stats before = statsOf(ALICE);
        Game asked = done(wonByX().askRematch(BOB, timingAt(START)));
        Match agreed = ended.with(asked).with(done(asked.askRematch(ALICE, timingAt(START))));
        matches.save(List.of(ended.with(asked)));
        matches.save(List.of(agreed));
        assertThat(matches.find(ended.id())).contains(agreed);
        assertThat(statsOf(ALICE)).isEqualTo(before);
    }

    @Test
    void onlyTenGamesOfAPairInADayAreRatedWhateverTheSidesAndBoards() {
        for (int round = 0; round < 5; round++) {
            assertThat(store(win(ALICE, BOB)).ratings()).hasSize(2);
            assertThat(store(win(BOB, ALICE, Variant.FOUR, START)).ratings()).hasSize(2);
        }
        Standing before = statsOf(ALICE).standing();
        assertThat(store(win(ALICE, BOB)).ratings()).isEmpty();
        assertThat(statsOf(ALICE).standing()).isEqualTo(before.after(new Score(1, 0, 0)));
        assertThat(store(win(ALICE, CAROL)).ratings()).hasSize(2);
        assertThat(store(ELSEWHERE, win(ALICE, BOB)).ratings()).hasSize(2);
    }

    @Test
    void aPairIsRatedAgainAfterADayHoweverManyUnratedGamesItPlayed() {
        Instant tomorrow = START.plus(Duration.ofDays(1));
        for (int game = 0; game < 10; game++) {
            store(win(ALICE, BOB));
        }
        for (int game = 0; game < 10; game++) {
            assertThat(store(win(ALICE, BOB, Variant.CLASSIC, tomorrow.minusMillis(1)))
                            .ratings())
                    .isEmpty();
        }
        assertThat(store(win(ALICE, BOB, Variant.CLASSIC, tomorrow)).ratings()).hasSize(2);
    }

    @Test
    void eachGuildAndBoardHasItsOwnRatings() {
        Match first = store(win(ALICE, BOB));
        assertThat(store(ELSEWHERE, win(ALICE, BOB)).ratings()).isEqualTo(first.ratings());
        assertThat(store(win(ALICE, BOB, Variant.FIVE, START)).ratings()).isEqualTo(first.ratings());
        assertThat(store(win(ALICE, BOB)).ratings().get(Mark.X).before()).isEqualTo(1662);
    }

    @Test
    void directMessagesAndUnjoinedGuildsAreCountedButUnrated() {
        for (Venue venue : List.of(new Venue(30, Venue.NO_GUILD, true, "en-US"), new Venue(31, 9, false, "en-US"))) {
            assertThat(store(venue, wonByX()).ratings()).isEmpty();
            assertThat(records.stats(venue.guild(), Variant.CLASSIC, ALICE, BOB).standing())
                    .isEqualTo(new Standing(ALICE, new Score(1, 0, 0), 1, 1, 0, Optional.empty()));
        }
    }
}
