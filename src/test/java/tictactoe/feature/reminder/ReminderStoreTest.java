package tictactoe.feature.reminder;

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
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tictactoe.common.Venue;
import tictactoe.feature.tournament.TournamentFixture;
import tictactoe.game.Match;
import tictactoe.lineup.Level;
import tictactoe.platform.db.Due;
import tictactoe.platform.outbox.Notice;
import tictactoe.storage.DatabaseContract;

/** When a game may need a reminder. */
class ReminderStoreTest extends DatabaseContract {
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
        reminders.remindAt(game, Optional.of(clock.instant().plusSeconds(120)));
        assertThat(remindersDueIn(119)).isEmpty();
        assertThat(remindersDueIn(120)).containsExactly(game.id());
        reminders.remindAt(game, Optional.empty());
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
    void noticesExpireByTheirAge() {
        Notice old = remind(store(duel(4)));
        clock.advance(Duration.ofDays(1));
        Notice recent = notices.about("standings", new TournamentFixture(database, matches).openAt(VENUE))
                .orElseThrow();
        notices.forgetBefore(clock.instant());
        assertThat(notices.find(old.id())).isEmpty();
        assertThat(notices.find(recent.id())).contains(recent);
    }

    @Test
    void aLookThatCrossesAMoveLeavesTheNextTurnsAlone() {
        Match game = store(duel(4));
        advance(game, duel(4, 0));

        reminders.remindAt(game, Optional.of(clock.instant().plus(Duration.ofHours(21))));

        assertThat(remindersDueIn(20)).containsExactly(game.id());
    }

    @Test
    void aLastCallTakesTheRemindersPlaceAndGoesWithTheTurn() {
        Match game = store(duel(4));
        remind(game);

        reminders.remind(game, "last-call", Optional.empty());
        reminders.remind(game, "last-call", Optional.empty());
        assertThat(noticesDue("reminder")).singleElement().matches(Notice::retracted);
        assertThat(noticesDue("last-call")).singleElement().matches(call -> !call.retracted());

        advance(game, duel(4, 0));
        assertThat(noticesDue("last-call")).singleElement().matches(Notice::retracted);
    }

    private Notice remind(Match match) {
        reminders.remind(match, "reminder", Optional.empty());
        return Notice.of(
                "reminder",
                match.id(),
                match.game().orElseThrow().turn(),
                VENUE,
                clock.instant().plus(Notice.KEPT));
    }

    private List<Long> remindersDueIn(int seconds) {
        return reminders.due(dueBy(clock.instant().plusSeconds(seconds))).stream()
                .map(Due::id)
                .toList();
    }
}
