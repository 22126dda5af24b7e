package tictactoe.match;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.VENUE;
import static tictactoe.game.Fixtures.againstBot;
import static tictactoe.game.Fixtures.challengeTo;
import static tictactoe.game.Fixtures.done;
import static tictactoe.game.Fixtures.duel;
import static tictactoe.game.Fixtures.timingAt;
import static tictactoe.game.Fixtures.wonByX;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.feature.puzzle.PuzzleFixture;
import tictactoe.feature.records.RecordsFixture;
import tictactoe.game.Challenge;
import tictactoe.game.Match;
import tictactoe.game.Score;
import tictactoe.lineup.Level;
import tictactoe.platform.db.Due;
import tictactoe.platform.outbox.NoticeRows;
import tictactoe.platform.outbox.OutboxStore.Backlog;
import tictactoe.platform.outbox.OutboxStore.Book;
import tictactoe.platform.outbox.OutboxStore.Receipt;
import tictactoe.platform.outbox.OutboxStore.Urgency;
import tictactoe.policy.GuildChoices;
import tictactoe.policy.GuildStore;
import tictactoe.policy.Limit;
import tictactoe.policy.MemberStore;
import tictactoe.storage.DatabaseContract;

/** What a row knows of its message, and what becomes of a row that cannot be read. */
class DeliveryStoreTest extends DatabaseContract {

    @Test
    void aMessageIsBehindUntilItsNewestVersionIsPainted() {
        Match first = store(duel());
        Match second = matches.save(List.of(first.with(duel(4)))).get(0);

        outbox.save(List.of(receipt(first, Optional.empty())));
        assertThat(outbox.due(dueBy(database.now().plus(NoticeRows.GATHER)), Urgency.AWAITED, Set.of()))
                .extracting(Due::id)
                .containsExactly(first.id());

        outbox.save(List.of(receipt(second, Optional.empty())));
        assertThat(outbox.backlog(Book.GAMES, first.id())).isEmpty();
    }

    @Test
    void whatIsOwedIsSortedByItsUrgency() {
        long board = store(duel()).id();
        long lapsing = store(duel()).id();
        long reply = store(duel()).id();
        PuzzleFixture puzzles = new PuzzleFixture(database);
        puzzles.postIn(VENUE, TODAY);
        puzzles.post(GUILD, TODAY);
        Instant now = database.now().plusSeconds(10);
        outbox.openDoubt(Book.GAMES, lapsing, now.plusSeconds(1));
        outbox.openDoubt(Book.GAMES, reply, Instant.EPOCH);

        Function<Urgency, List<Long>> due = urgency -> outbox.due(dueBy(now), urgency, Set.of("puzzle")).stream()
                .map(Due::id)
                .toList();

        assertThat(due.apply(Urgency.LAPSING)).containsExactly(lapsing);
        assertThat(due.apply(Urgency.AWAITED)).containsExactly(board, reply);
        assertThat(due.apply(Urgency.UNAWAITED))
                .containsExactly(noticesDue("puzzle").get(0).id());
    }

    @Test
    void aChangeOfLookRepaintsLiveBoardsAndNoOtherSettingDoes() {
        Match live = store(duel(4));
        Match over = store(wonByX());
        outbox.save(List.of(receipt(live, Optional.empty()), receipt(over, Optional.empty())));
        GuildStore guilds = new GuildStore(database);

        guilds.save(GUILD, GuildChoices.NONE.withDifficulty(Level.HARD));
        assertThat(outbox.backlog(Book.GAMES, live.id())).isEmpty();

        guilds.save(GUILD, GuildChoices.NONE.withLanguage("de"));
        assertThat(outbox.backlog(Book.GAMES, live.id())).isPresent();
        assertThat(outbox.backlog(Book.GAMES, over.id())).isEmpty();
    }

    @Test
    void aNewVersionIsTriedAfresh() {
        Match match = store(duel());
        Backlog failing = new Backlog(START.plusSeconds(60), Optional.of(START));
        outbox.save(List.of(receipt(match, Optional.of(failing))));
        assertThat(outbox.backlog(Book.GAMES, match.id())).contains(failing);

        matches.save(List.of(match.with(duel(4))));

        assertThat(outbox.backlog(Book.GAMES, match.id()).orElseThrow().failingSince())
                .isEmpty();
    }

    @Test
    void aTurnShowsForTheFirstTimeOnlyOnce() {
        long id = store(duel(4)).id();

        Showings showings = new Showings(database);
        showings.note(id, 1, START);
        showings.flush();
        showings.note(id, 1, START.plusSeconds(9));
        showings.flush();
        showings.note(id, 0, START);
        showings.flush();

        assertThat(showings.shownAt(id, 1)).contains(START);
        assertThat(showings.shownAt(id, 2)).isEmpty();
    }

    @Test
    void aFinishedGameThatIsWrittenAgainIsNotCountedAgain() {
        Match won =
                matches.save(List.of(store(duel(0, 3, 1, 4)).with(wonByX()))).get(0);
        Match asked = won.with(done(wonByX().askRematch(BOB, timingAt(START))));

        assertThat(matches.save(List.of(asked, asked.with(wonByX())))).hasSize(2);

        assertThat(new RecordsFixture(database).scoreOf(ALICE)).isEqualTo(new Score(1, 0, 0));
    }

    @Test
    void aChallengeThatErasureEndsCanStillBeClosed() {
        long id = store(challengeTo(Optional.of(BOB))).id();

        erasure.member(ALICE);

        assertThat(outbox.backlog(Book.GAMES, id)).isPresent();
        assertThat(matches.find(id).flatMap(Match::challenge).map(Challenge::status))
                .contains(Challenge.Status.CANCELLED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "moves = '0 0'",
                "moves = 'x'",
                "moves = NULL",
                "moves = '0 3 1 4 2'",
                "variant = '9x9'",
                "x_rating = '1500'",
                "bot_side = 'x'",
                "challenge = 'waiting'"
            })
    void aDamagedGameIsSetAsideAndIsNoOutage(String damage) {
        Match sound = store(duel(4));
        long id = store(duel(4)).id();
        database.update(handle -> handle.execute("UPDATE games SET " + damage + " WHERE id = ?", id));

        assertThat(matches.liveIn(VENUE.channel())).containsExactly(sound);

        assertThat(matches.find(id)).isEmpty();
        assertThat(matches.heldBy(GUILD, ALICE)).isOne();
        assertThat(outbox.due(dueBy(database.now().plusSeconds(10)), Urgency.AWAITED, Set.of()))
                .extracting(Due::id)
                .containsExactly(sound.id());
        assertThat(database.upSince()).isPresent();
    }

    @Test
    void damagedChoicesAndRecordsArePassedOver() {
        store(wonByX());
        store(againstBot(Level.EASY, 0, 3, 1, 4, 2));
        new MemberStore(database).setLevel(GUILD, ALICE, Level.HARD, 1);
        new GuildStore(database)
                .save(GUILD, GuildChoices.NONE.withLanguage("de").withLimit(Limit.COOLDOWN, 5));
        database.update(handle -> Stream.of(
                        "member_levels SET level = '?'",
                        "bot_scores SET level = '?'",
                        "games SET cause = '?'",
                        "server_settings SET value = '?' WHERE name = 'cooldown'")
                .forEach(damage -> handle.execute("UPDATE " + damage)));

        assertThat(new MemberStore(database).level(GUILD, ALICE)).isEmpty();
        assertThat(new GuildStore(database).choices(GUILD)).isEqualTo(GuildChoices.NONE.withLanguage("de"));
        assertThat(new RecordsFixture(database).scoreOf(ALICE)).isEqualTo(new Score(1, 0, 0));
        assertThat(database.upSince()).isPresent();
    }

    private Receipt receipt(Match match, Optional<Backlog> backlog) {
        return new Receipt(Book.GAMES, match.id(), match.version(), match.message(), clock.instant(), backlog);
    }
}
