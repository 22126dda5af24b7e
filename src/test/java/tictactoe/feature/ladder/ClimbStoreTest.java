package tictactoe.feature.ladder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.CAROL;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.againstRung;
import static tictactoe.game.Fixtures.done;
import static tictactoe.game.Fixtures.played;
import static tictactoe.game.Fixtures.timingAt;

import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tictactoe.feature.Leaderboard;
import tictactoe.feature.Leaderboard.Place;
import tictactoe.feature.RecentCounts;
import tictactoe.game.Clearing;
import tictactoe.game.Ending;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.Seat;
import tictactoe.game.Seats;
import tictactoe.game.Series;
import tictactoe.lineup.BotChoice;
import tictactoe.lineup.EngineName;
import tictactoe.lineup.Level;
import tictactoe.lineup.Rung;
import tictactoe.rules.Mark;
import tictactoe.rules.Variant;
import tictactoe.storage.DatabaseContract;

/** What clears a rung, and how the table ranks those who have. */
class ClimbStoreTest extends DatabaseContract {
    private static final int[] WIN = {0, 3, 1, 4, 2};
    private static final int[] DRAW = {0, 1, 2, 4, 3, 5, 7, 6, 8};
    private static final int TOP = Rung.countOn(Variant.CLASSIC);

    @Test
    void eachRungIsClearedOnceInAnyOrderAndItsGameRemembersThat() {
        Match first = store(againstRung(rung(4), WIN));
        Match again = store(againstRung(rung(4), WIN));
        Match lower = store(againstRung(rung(2), WIN));
        restart();

        assertThat(Stream.of(first, again, lower).map(match -> match.clearing().orElse(null)))
                .containsExactly(Clearing.FIRST, null, Clearing.FIRST);
        assertThat(List.of(first, again, lower))
                .allSatisfy(match -> assertThat(matches.find(match.id())).contains(match));
        assertThat(climb().cleared()).containsOnly(rung(2), rung(4));
        assertThat(climb().next()).contains(rung(5));
        assertThat(climbs().of(GUILD, ALICE, Variant.FOUR)).isEqualTo(Climb.NONE);
        assertThat(climbs().of(ELSEWHERE.guild(), ALICE, Variant.CLASSIC)).isEqualTo(Climb.NONE);
    }

    @Test
    void aWinClearsTheLowestRungThatMoved() {
        store(played(againstRung(rung(3), 0, 3).withLevel(Level.HARD), 1, 4, 2));
        store(played(againstRung(rung(2), 0).withLevel(Level.HARD), 3, 1, 4, 2));
        assertThat(climb().cleared()).containsOnly(rung(3), Rung.of(Level.HARD, Variant.CLASSIC));
    }

    @Test
    void helpAnEngineALossAndADrawBelowTheTopClearNothing() {
        Game opened = againstRung(rung(1), 0, 3);
        store(played(done(opened.takeHint(ALICE)), 1, 4, 2));
        store(played(done(opened.undo(ALICE, opened.turn(), timingAt(START))), WIN));
        store(played(between(ALICE, EngineName.RANDOM, Variant.CLASSIC).withLevel(Level.HARD), WIN));
        store(againstRung(rung(1), 0, 3, 1, 4, 8, 5));
        store(leftBy(ALICE, opened, START));
        store(againstRung(rung(1), DRAW));
        assertThat(climb()).isEqualTo(Climb.NONE);
    }

    @Test
    void onMisereItIsTheBotsLineThatClears() {
        Rung first = new Rung(Variant.MISERE, 1);
        assertThat(store(againstRung(first, WIN)).clearing()).isEmpty();
        assertThat(store(againstRung(first, 0, 3, 1, 4, 8, 5)).clearing()).contains(Clearing.FIRST);
    }

    @Test
    void aDrawClearsAnUnbeatableTopOnceTheRungBelowIsCleared() {
        store(againstRung(rung(TOP - 2), WIN));
        Match early = store(againstRung(rung(TOP), DRAW));
        store(againstRung(rung(TOP - 1), WIN));
        store(played(done(againstRung(rung(TOP)).takeHint(ALICE)), DRAW));
        store(played(againstRung(rung(TOP - 1), 0, 1).withLevel(Level.UNBEATABLE), 2, 4, 3, 5, 7, 6, 8));
        assertThat(climb().highest()).contains(rung(TOP - 1));

        assertThat(store(againstRung(rung(TOP), DRAW)).clearing()).contains(Clearing.FIRST);
        assertThat(climb().highest()).contains(rung(TOP));
        assertThat(climb().next()).isEmpty();
        assertThat(matches.find(early.id()).flatMap(Match::clearing)).contains(Clearing.TOO_EARLY);
    }

    @Test
    void aDrawIsNotEnoughWhereTheTopCanBeBeaten() {
        Ending draw = new Ending(Ending.Cause.DRAW, Mark.X, START, Ending.Rematch.OPEN);
        Stream<Variant> enough = Stream.of(Variant.values()).filter(board -> {
            Game game = between(ALICE, Level.UNBEATABLE, board);
            return Feat.in(new Game(game.seats(), game.history(), 0, game.countdown(), Series.NEW, Optional.of(draw)))
                    .isPresent();
        });
        assertThat(enough).containsOnly(Variant.CLASSIC, Variant.FOUR, Variant.FIVE, Variant.MISERE);
    }

    @Test
    void theTableRanksByRungAndThenByWhoGotThereFirst() {
        clear(CAROL, 3);
        clear(ALICE, 2);
        clear(BOB, 3);
        clear(ALICE, 3);
        clear(CAROL, 1);
        clear(CAROL, 3);
        assertThat(table(0, 0).places())
                .extracting(Place::rank, Place::member)
                .containsExactly(tuple(1, CAROL), tuple(2, BOB), tuple(3, ALICE));

        clear(ALICE, 4);
        assertThat(table(0, 0).places()).extracting(Place::member).containsExactly(ALICE, CAROL, BOB);
    }

    @Test
    void pagesAndOwnPlacesAgreeAndLeaveOutTheDenied() {
        // All in one moment, so that those on one rung share a place.
        LongStream.rangeClosed(1, 22)
                .forEach(member -> store(played(between(member, rung(1 + (int) member % 3), Variant.CLASSIC), WIN)));
        setAllowed(5, false);
        setAllowed(9, false);
        setAllowed(999, false);

        List<Place<Summit>> all = Stream.of(0, 1)
                .flatMap(page -> table(page, 0).places().stream())
                .toList();
        assertThat(all)
                .extracting(Place::rank)
                .containsExactly(1, 1, 1, 1, 1, 1, 7, 7, 7, 7, 7, 7, 7, 7, 15, 15, 15, 15, 15, 15);
        assertThat(all).extracting(Place::member).startsWith(2L, 8L, 11L).doesNotContain(5L, 9L);
        assertThat(all)
                .allSatisfy(
                        place -> assertThat(table(0, place.member()).caller()).contains(place));
        assertThat(table(7, 5))
                .returns(1, Leaderboard::page)
                .returns(2, Leaderboard::pages)
                .returns(Optional.empty(), Leaderboard::caller);
    }

    @Test
    void clearedRecordsLetARungBeClearedAnew() {
        clear(ALICE, 2);
        clear(BOB, 2);
        erasure.records(GUILD, Optional.of(ALICE));
        assertThat(table(0, 0).places()).extracting(Place::member).containsExactly(BOB);
        assertThat(store(againstRung(rung(2), WIN)).clearing()).contains(Clearing.FIRST);

        erasure.records(GUILD, Optional.empty());
        assertThat(table(0, 0).places()).isEmpty();
    }

    @Test
    void aStoredRungThatDoesNotExistHarmsNothingElse() {
        Match live = store(againstRung(rung(2), 0, 3));
        clear(ALICE, 2);
        clear(BOB, 1);
        database.update(handle -> {
            handle.execute("UPDATE climbs SET highest = 40, cleared = ? WHERE member_id = ?", 1L << 39, ALICE);
            handle.execute("UPDATE games SET bot_mind = '40' WHERE id = ?", live.id());
        });

        assertThat(matches.find(live.id())).isEmpty();
        assertThat(climb()).isEqualTo(Climb.NONE);
        assertThat(table(0, ALICE).caller()).isEmpty();
        assertThat(table(0, BOB).caller().map(Place::rank)).contains(1);
    }

    private void clear(long member, int number) {
        clock.advance(Duration.ofSeconds(1));
        store(played(between(member, rung(number), Variant.CLASSIC), WIN));
    }

    private static Game between(long member, BotChoice bot, Variant board) {
        return Game.start(
                new Seats(new Seat.Member(member), Seat.Bot.at(bot, board)), board, Series.NEW, timingAt(START));
    }

    private Leaderboard<Summit> table(int page, long caller) {
        return climbs().leaderboard(
                        Variant.CLASSIC,
                        new Leaderboard.Query(GUILD, page, caller, START, new RecentCounts(Clock.systemUTC())));
    }

    private Climb climb() {
        return climbs().of(GUILD, ALICE, Variant.CLASSIC);
    }

    private ClimbStore climbs() {
        return new ClimbStore(database);
    }

    private static Rung rung(int number) {
        return new Rung(Variant.CLASSIC, number);
    }
}
