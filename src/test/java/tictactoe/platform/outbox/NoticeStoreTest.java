package tictactoe.platform.outbox;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.VENUE;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import tictactoe.feature.tournament.TournamentFixture;
import tictactoe.platform.outbox.OutboxStore.Backlog;
import tictactoe.platform.outbox.OutboxStore.Book;
import tictactoe.storage.DatabaseContract;

/** What the messages that are not a match's wait for. */
class NoticeStoreTest extends DatabaseContract {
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

    private Notice standings() {
        return notices.about("standings", new TournamentFixture(database, matches).openAt(VENUE))
                .orElseThrow();
    }
}
