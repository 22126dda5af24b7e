package tictactoe.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.VENUE;
import static tictactoe.game.Fixtures.againstBot;
import static tictactoe.game.Fixtures.challengeTo;
import static tictactoe.game.Fixtures.duel;
import static tictactoe.game.Fixtures.wonByX;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import tictactoe.engine.Level;
import tictactoe.game.Match;
import tictactoe.game.Placing;
import tictactoe.game.Venue;
import tictactoe.service.store.Due;
import tictactoe.service.store.Notice;
import tictactoe.service.store.PaintStore.Backlog;
import tictactoe.tournament.Tournament;

/** What the messages that are not a match's wait for, and when a game may need a reminder. */
abstract class NoticeContract extends DatabaseContract {
    @Test
    void onlyALiveGameBetweenMembersWhereTheBotCanPostIsLookedAt() {
        Match game = store(duel(4));
        store(againstBot(Level.EASY, 4, 0));
        store(challengeTo(Optional.of(BOB)));
        store(new Venue(31, 9, false, "en-US"), duel(4));
        advance(store(duel(0, 3, 1, 4)), wonByX());
        assertThat(remindersDueIn(19)).isEmpty();
        assertThat(remindersDueIn(20)).containsExactly(game.id());
    }

    @Test
    void aLookCanBePutOffOrDroppedUntilTheNextTurn() {
        Match game = store(duel(4));
        notices.remindAt(game.id(), Optional.of(clock.instant().plusSeconds(120)));
        assertThat(remindersDueIn(119)).isEmpty();
        assertThat(remindersDueIn(120)).containsExactly(game.id());
        notices.remindAt(game.id(), Optional.empty());
        assertThat(remindersDueIn(120)).isEmpty();
        advance(game, duel(4, 0));
        assertThat(remindersDueIn(20)).containsExactly(game.id());
    }

    @Test
    void aTurnHasOneReminderWhichItsEndRetracts() {
        Match game = store(duel(4));
        Notice first = remind(game);
        assertThat(noticesDue(Notice.Kind.REMINDER)).containsExactly(first);
        assertThat(remindersDueIn(120)).isEmpty();
        notices.note(first, Optional.empty());
        remind(game);
        assertThat(noticesDue(Notice.Kind.REMINDER)).isEmpty();
        Match moved = advance(game, duel(4, 0));
        assertThat(noticesDue(Notice.Kind.REMINDER)).singleElement().matches(Notice::retracted);
        remind(moved);
        advance(moved, leftBy(ALICE, duel(4, 0), START));
        assertThat(noticesDue(Notice.Kind.REMINDER)).hasSize(2).allMatch(Notice::retracted);
    }

    @Test
    void aReminderThatCrossesAMoveOrTheEndIsDropped() {
        Match game = store(duel(4));
        Match moved = advance(game, duel(4, 0));
        remind(game);
        assertThat(remindersDueIn(20)).containsExactly(game.id());
        advance(moved, leftBy(ALICE, duel(4, 0), START));
        remind(moved);
        assertThat(noticesDue(Notice.Kind.REMINDER)).isEmpty();
    }

    @Test
    void forgettingAPlayerRetractsTheReminder() {
        remind(store(duel(4)));
        new SqlMemberStore(database).erase(BOB, clock.instant());
        assertThat(noticesDue(Notice.Kind.REMINDER)).singleElement().matches(Notice::retracted);
    }

    @Test
    void aNoticeIsBehindUntilItsNewestVersionIsPainted() {
        Notice first = standings();
        Backlog failing = new Backlog(START.plusSeconds(60), Optional.of(START));
        notices.note(first, Optional.of(failing));
        assertThat(notices.backlog(first.id())).contains(failing);
        notices.repaintStandings(first.subject());
        notices.note(first, Optional.empty());
        assertThat(notices.backlog(first.id())).isPresent();
        notices.note(notices.find(first.id()).orElseThrow(), Optional.empty());
        assertThat(notices.backlog(first.id())).isEmpty();
    }

    @Test
    void aNewVersionDoesNotInheritTheTimeThatAnOldOneHasFailed() {
        Notice first = standings();
        Optional<Backlog> failing = Optional.of(new Backlog(START.plusSeconds(60), Optional.of(START)));
        notices.note(first, failing);
        notices.repaintStandings(first.subject());
        assertThat(notices.backlog(first.id()).orElseThrow().failingSince()).isEmpty();
        notices.note(first, failing);
        assertThat(notices.backlog(first.id()).orElseThrow().failingSince()).isEmpty();
    }

    @Test
    void changesThatKeepComingDoNotPutOffThePaint() {
        Notice notice = standings();
        notices.note(notice, Optional.empty());
        Instant due = clock.instant().plus(NoticeRows.GATHER);
        for (int change = 0; change < 3; change++) {
            notices.repaintStandings(notice.subject());
            clock.advance(Duration.ofSeconds(1));
        }
        assertThat(notices.backlog(notice.id()).map(Backlog::due)).contains(due);
    }

    @Test
    void aNoticeKeepsItsNewestMessageAndItsFirstTimeToPost() {
        long id = standings().id();
        notices.attach(id, 60);
        notices.attach(id, 50);
        notices.allowPost(id, START);
        notices.allowPost(id, START.plusSeconds(9));
        assertThat(notices.find(id).orElseThrow())
                .extracting(Notice::message, Notice::postUntil)
                .containsExactly(60L, Optional.of(START));
    }

    @Test
    void aNoticeIsReplacedOnce() {
        Notice old = standings();
        Notice next = Notice.of(Notice.Kind.STANDINGS, old.subject(), 1, VENUE, true);
        notices.replace(old, next);
        notices.replace(old, Notice.of(Notice.Kind.STANDINGS, old.subject(), 2, VENUE, true));
        assertThat(noticesDue(Notice.Kind.STANDINGS)).containsExactly(next);
        assertThat(notices.standingsOf(old.subject())).contains(next);
    }

    @Test
    void noticesExpireByTheirAge() {
        Notice old = remind(store(duel(4)));
        clock.advance(Duration.ofDays(1));
        Notice recent = standings();
        notices.forgetBefore(clock.instant());
        assertThat(notices.find(old.id())).isEmpty();
        assertThat(notices.find(recent.id())).contains(recent);
    }

    @Test
    void damagedStandingsStopNoGameOfTheirTournament() {
        Tournament tournament = openTournament(VENUE);
        Match live = startIn(tournament, ALICE, BOB);
        database.update(handle -> handle.execute("UPDATE notices SET kind = '?'"));
        assertThat(notices.find(tournament.id())).isEmpty();
        assertThat(advance(live, wonByX()).placing()).contains(new Placing(1, 2, Match.UNSHOWN));
        assertThat(database.upSince()).isPresent();
    }

    private Notice standings() {
        return notices.standingsOf(openTournament(VENUE).id()).orElseThrow();
    }

    private Notice remind(Match match) {
        Notice reminder = Notice.of(
                Notice.Kind.REMINDER, match.id(), match.game().orElseThrow().turn(), VENUE, false);
        notices.remind(reminder);
        return reminder;
    }

    private List<Long> remindersDueIn(int seconds) {
        return notices.remindersDue(dueBy(clock.instant().plusSeconds(seconds))).stream()
                .map(Due::id)
                .toList();
    }
}
