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
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tictactoe.common.Venue;
import tictactoe.feature.reminder.ReminderStore;
import tictactoe.feature.tournament.Tournament;
import tictactoe.game.Match;
import tictactoe.game.Placing;
import tictactoe.lineup.Level;
import tictactoe.platform.db.Due;
import tictactoe.platform.outbox.Notice;
import tictactoe.platform.outbox.NoticeRows;
import tictactoe.platform.outbox.OutboxStore.Backlog;
import tictactoe.platform.outbox.OutboxStore.Book;

/** What the messages that are not a match's wait for, and when a game may need a reminder. */
abstract class NoticeContract extends DatabaseContract {
    private ReminderStore reminders;

    @BeforeEach
    void openReminders() {
        reminders = new ReminderStore(database);
    }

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
        reminders.remindAt(game.id(), Optional.of(clock.instant().plusSeconds(120)));
        assertThat(remindersDueIn(119)).isEmpty();
        assertThat(remindersDueIn(120)).containsExactly(game.id());
        reminders.remindAt(game.id(), Optional.empty());
        assertThat(remindersDueIn(120)).isEmpty();
        advance(game, duel(4, 0));
        assertThat(remindersDueIn(20)).containsExactly(game.id());
    }

    @Test
    void aTurnHasOneReminderWhichItsEndRetracts() {
        Match game = store(duel(4));
        Notice first = remind(game);
        assertThat(noticesDue("reminder")).containsExactly(first);
        assertThat(remindersDueIn(120)).isEmpty();
        painted(first, Optional.empty());
        remind(game);
        assertThat(noticesDue("reminder")).isEmpty();
        Match moved = advance(game, duel(4, 0));
        assertThat(noticesDue("reminder")).singleElement().matches(Notice::retracted);
        remind(moved);
        advance(moved, leftBy(ALICE, duel(4, 0), START));
        assertThat(noticesDue("reminder")).hasSize(2).allMatch(Notice::retracted);
    }

    @Test
    void aReminderThatCrossesAMoveOrTheEndIsDropped() {
        Match game = store(duel(4));
        Match moved = advance(game, duel(4, 0));
        remind(game);
        assertThat(remindersDueIn(20)).containsExactly(game.id());
        advance(moved, leftBy(ALICE, duel(4, 0), START));
        remind(moved);
        assertThat(noticesDue("reminder")).isEmpty();
    }

    @Test
    void forgettingAPlayerRetractsTheReminder() {
        remind(store(duel(4)));
        erasure.member(BOB);
        assertThat(noticesDue("reminder")).singleElement().matches(Notice::retracted);
    }

    @Test
    void aNoticeIsBehindUntilItsNewestVersionIsPainted() {
        Notice first = standings();
        Backlog failing = new Backlog(START.plusSeconds(60), Optional.of(START));
        painted(first, Optional.of(failing));
        assertThat(outbox.backlog(Book.NOTICES, first.id())).contains(failing);
        notices.repaintAbout(first.subject());
        painted(first, Optional.empty());
        assertThat(outbox.backlog(Book.NOTICES, first.id())).isPresent();
        painted(notices.find(first.id()).orElseThrow(), Optional.empty());
        assertThat(outbox.backlog(Book.NOTICES, first.id())).isEmpty();
    }

    @Test
    void aNewVersionDoesNotInheritTheTimeThatAnOldOneHasFailed() {
        Notice first = standings();
        Optional<Backlog> failing = Optional.of(new Backlog(START.plusSeconds(60), Optional.of(START)));
        painted(first, failing);
        notices.repaintAbout(first.subject());
        assertThat(outbox.backlog(Book.NOTICES, first.id()).orElseThrow().failingSince())
                .isEmpty();
        painted(first, failing);
        assertThat(outbox.backlog(Book.NOTICES, first.id()).orElseThrow().failingSince())
                .isEmpty();
    }

    @Test
    void changesThatKeepComingDoNotPutOffThePaint() {
        Notice notice = standings();
        painted(notice, Optional.empty());
        Instant due = clock.instant().plus(NoticeRows.GATHER);
        for (int change = 0; change < 3; change++) {
            notices.repaintAbout(notice.subject());
            clock.advance(Duration.ofSeconds(1));
        }
        assertThat(outbox.backlog(Book.NOTICES, notice.id()).map(Backlog::due)).contains(due);
    }

    @Test
    void aNoticeKeepsItsNewestMessageAndItsFirstTimeToPost() {
        long id = standings().id();
        outbox.attach(Book.NOTICES, id, 60);
        outbox.attach(Book.NOTICES, id, 50);
        assertThat(outbox.openDoubt(Book.NOTICES, id, START)).isTrue();
        assertThat(outbox.openDoubt(Book.NOTICES, id, START.plusSeconds(9))).isFalse();

        assertThat(notices.find(id).map(Notice::message)).contains(60L);
        assertThat(outbox.doubt(Book.NOTICES, id)).contains(START);
    }

    @Test
    void askingAgainLiftsTheDoubtOnlyOfAPostThatWasGivenUp() {
        Notice notice = standings();
        outbox.openDoubt(Book.NOTICES, notice.id(), START);

        notices.askAgain(notice.id());
        assertThat(outbox.doubt(Book.NOTICES, notice.id())).contains(START);

        painted(notices.find(notice.id()).orElseThrow(), Optional.empty());
        notices.askAgain(notice.id());
        assertThat(outbox.doubt(Book.NOTICES, notice.id())).isEmpty();
        assertThat(noticesDue("standings")).hasSize(1);
    }

    @Test
    void aNoticeIsReplacedOnce() {
        Notice old = standings();
        Notice next = Notice.of("standings", old.subject(), 1, VENUE, START);
        notices.replace(old, next);
        notices.replace(old, Notice.of("standings", old.subject(), 2, VENUE, START));
        assertThat(noticesDue("standings")).containsExactly(next);
        assertThat(notices.about("standings", old.subject())).contains(next);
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
        return notices.about("standings", openTournament(VENUE).id()).orElseThrow();
    }

    private Notice remind(Match match) {
        Notice reminder =
                Notice.of("reminder", match.id(), match.game().orElseThrow().turn(), VENUE, START);
        reminders.remind(reminder);
        return reminder;
    }

    private List<Long> remindersDueIn(int seconds) {
        return reminders.due(dueBy(clock.instant().plusSeconds(seconds))).stream()
                .map(Due::id)
                .toList();
    }
}
