package tictactoe.feature.agenda;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.CAROL;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.againstBot;
import static tictactoe.game.Fixtures.challengeTo;
import static tictactoe.game.Fixtures.done;
import static tictactoe.game.Fixtures.duel;
import static tictactoe.game.Fixtures.timingAt;
import static tictactoe.game.Fixtures.wonByX;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tictactoe.common.Availability;
import tictactoe.common.Venue;
import tictactoe.game.Game;
import tictactoe.game.Match;
import tictactoe.lineup.Level;
import tictactoe.storage.DatabaseContract;
import tictactoe.wiring.WiredGame;

class AgendaStoreTest extends DatabaseContract {
    private Agenda agenda;

    @BeforeEach
    void openAgenda() {
        agenda = Agenda.of(WiredGame.idle(database, clock).core());
    }

    @Test
    void whatWaitsForTheMemberComesFirstAndThenTheNearestDeadline() {
        store(duel(4));
        store(duel());
        store(challengeTo(Optional.of(BOB)));
        store(done(wonByX().askRematch(BOB, timingAt(START.plusSeconds(1)))));
        store(putAside(clock.instant()));
        store(wonByX());
        store(challengeTo(Optional.of(BOB)).voided(START));

        assertThat(statuses(ALICE)).containsExactly("offered", "your-move", "challenging", "their-move", "put-aside");
        assertThat(statuses(BOB)).containsExactly("challenged", "your-move", "offering", "their-move");
        assertThat(statuses(CAROL)).isEmpty();
    }

    @Test
    void aServersListHasItsOwnAndAChatsHasAll() {
        Match here = store(duel());
        Match there = store(ELSEWHERE, duel());
        Match chat = store(new Venue(5, Venue.NO_GUILD, false, "en-US"), duel());
        Match aside = store(ELSEWHERE, putAside(clock.instant()));

        assertThat(ids(GUILD, 0)).containsExactly(here.id());
        assertThat(ids(Venue.NO_GUILD, 0)).containsExactly(here.id(), there.id(), chat.id(), aside.id());
    }

    @Test
    void eachGameIsOnOnePageAndAPagePastTheEndIsTheLast() {
        List<Long> all = Stream.generate(() -> store(duel()).id()).limit(11).toList();

        assertThat(Stream.of(0, 1, 2).flatMap(page -> ids(GUILD, page).stream()))
                .isEqualTo(all);
        assertThat(ids(GUILD, Long.MAX_VALUE)).containsExactly(all.get(10));
        assertThat(ids(GUILD, -1)).isEqualTo(all.subList(0, 5));
    }

    @Test
    void onlyTheLatestGamesThatWerePutAsideAndNotResumedAreListedAndOnlyForAWeek() {
        List<Long> aside = Stream.of(4, 3, 2, 1)
                .map(hours -> store(putAside(clock.instant().minus(Duration.ofHours(hours))))
                        .id())
                .toList();
        store(done(putAside(clock.instant()).askResume(ALICE)));

        assertThat(ids(GUILD, 0)).isEqualTo(aside.subList(1, 4));
        clock.advance(Duration.ofDays(7));
        assertThat(ids(GUILD, 0)).isEmpty();
    }

    @Test
    void anErasedMembersOfferIsListedForNobody() {
        store(done(wonByX().askRematch(BOB, timingAt(START))));

        erasure.member(BOB);

        assertThat(statuses(ALICE)).isEmpty();
        assertThat(statuses(BOB)).isEmpty();
    }

    private static Game putAside(Instant at) {
        Game game = againstBot(Level.EASY, 4, 0);
        return (Game) game.withClockApplied(
                timingAt(at),
                new Availability(List.of(new Availability.Span(START, START.plusSeconds(600), true))),
                Optional.of(START));
    }

    private List<String> statuses(long member) {
        return agenda.page(member, GUILD, 0).items().stream()
                .map(item -> item.status().id())
                .toList();
    }

    private List<Long> ids(long guild, long page) {
        return agenda.page(ALICE, guild, page).items().stream()
                .map(item -> item.match().id())
                .toList();
    }
}
