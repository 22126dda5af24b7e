package tictactoe.feature.reminder;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.VENUE;
import static tictactoe.game.Fixtures.againstBot;
import static tictactoe.game.Fixtures.challengeTo;
import static tictactoe.game.Fixtures.done;
import static tictactoe.game.Fixtures.drawn;
import static tictactoe.game.Fixtures.duel;
import static tictactoe.game.Fixtures.played;
import static tictactoe.game.Fixtures.settled;
import static tictactoe.game.Fixtures.timingAt;
import static tictactoe.game.Fixtures.wonByX;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tictactoe.common.Venue;
import tictactoe.game.Ending;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.game.Series;
import tictactoe.game.Stage;
import tictactoe.game.Terms;
import tictactoe.lineup.Level;
import tictactoe.platform.outbox.Notice;
import tictactoe.rules.Mark;
import tictactoe.rules.Variant;
import tictactoe.storage.DatabaseContract;

class NewsStoreTest extends DatabaseContract {
    private static final Terms SLOW = new Terms(Optional.of(Duration.ofHours(1)), true, Optional.empty());

    private long lastId = 5000;

    @Test
    void onlyASlowGameBetweenMembersThatShowedWhereTheBotCanPostHasItsEndTold() {
        Match told = advance(open(VENUE, SLOW, duel(0, 3, 1, 4)), wonByX());
        advance(
                open(VENUE, new Terms(Optional.of(Duration.ofMinutes(59)), true, Optional.empty()), duel(0, 3, 1, 4)),
                wonByX());
        advance(open(new Venue(31, 9, false, "en-US"), SLOW, duel(0, 3, 1, 4)), wonByX());
        advance(open(VENUE, SLOW, againstBot(Level.EASY, 0, 3, 1, 4)), againstBot(Level.EASY, 0, 3, 1, 4, 2));
        advance(open(VENUE, SLOW, duel()).shownIn(Match.UNSHOWN), duel().voided(START));
        advance(
                open(VENUE, SLOW, challengeTo(Optional.of(BOB))),
                challengeTo(Optional.of(BOB)).voided(START));

        assertThat(noticesDue("ended")).map(Notice::subject).containsExactly(told.id());
    }

    @Test
    void anErasureTellsOfTheEndThatItBrings() {
        open(VENUE, SLOW, duel(4, 0));

        erasure.member(BOB);

        assertThat(noticesDue("ended")).hasSize(1);
    }

    @Test
    void eachOfferHasOnePingHoweverItsDeadlineMoves() {
        Match over = advance(open(VENUE, SLOW, duel(0, 3, 1, 4)), wonByX());

        Match offered = advance(over, askedBy(BOB, START));
        Match moved = advance(offered, askedBy(BOB, START.plusSeconds(600)));
        assertThat(noticesDue("rematch-by-o")).singleElement().matches(ping -> !ping.retracted());

        Match again = advance(advance(moved, wonByX()), askedBy(BOB, START));
        assertThat(noticesDue("rematch-by-o")).map(Notice::retracted).containsExactlyInAnyOrder(true, false);

        advance(again, askedBy(ALICE, START));
        assertThat(noticesDue("rematch-by-o")).hasSize(2).allMatch(Notice::retracted);
        assertThat(noticesDue("rematch-by-x")).singleElement().matches(ping -> !ping.retracted());
        assertThat(noticesDue("ended")).hasSize(1);
    }

    @Test
    void anOfferOnAQuickClockHasNone() {
        advance(advance(open(VENUE, Terms.USUAL, duel(0, 3, 1, 4)), wonByX()), askedBy(BOB, START));

        assertThat(noticesDue("rematch-by-o")).isEmpty();
    }

    @Test
    void anEndIsSeenByWhoeverClickedWhateverTheResult() {
        Game misere = played(Game.start(duel().seats(), Variant.MISERE, Series.NEW, timingAt(START)), 0, 3, 1, 4, 2);
        Game drawnOnTime = (Game) settled(duel(0, 1, 2, 4, 3, 5, 7, 6), START.plusSeconds(600));

        assertThat(Stream.of(wonByX(), drawn(), misere)).map(EndNotice::witness).containsOnly(Optional.of(Mark.X));
        assertThat(Stream.of(leftBy(BOB, duel(), START), leftBy(BOB, duel(4, 0), START)))
                .map(EndNotice::witness)
                .containsOnly(Optional.of(Mark.O));
        assertThat(drawnOnTime.ending()).map(Ending::cause).contains(Ending.Cause.DRAW);
        assertThat(Stream.of(drawnOnTime, (Game) settled(duel(4, 0), START.plusSeconds(600)), duel(4).voided(START)))
                .map(EndNotice::witness)
                .containsOnly(Optional.empty());
    }

    private static Game askedBy(long member, Instant at) {
        return done(wonByX().askRematch(member, timingAt(at)));
    }

    private Match open(Venue venue, Terms terms, Stage stage) {
        long id = ++lastId;
        return matches.save(
                        List.of(Match.open(id, venue, START, stage).on(terms).shownIn(id)))
                .get(0);
    }
}
