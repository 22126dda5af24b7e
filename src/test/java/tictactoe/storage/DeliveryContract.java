package tictactoe.storage;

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

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.community.GuildChoices;
import tictactoe.community.Limit;
import tictactoe.community.Score;
import tictactoe.engine.Level;
import tictactoe.game.Challenge;
import tictactoe.game.Match;
import tictactoe.service.store.Due;
import tictactoe.service.store.PaintStore;
import tictactoe.service.store.PaintStore.Backlog;
import tictactoe.service.store.PaintStore.Receipt;
import tictactoe.service.store.PaintStore.Showing;

/** What a row knows of its message, and what becomes of a row that cannot be read. */
abstract class DeliveryContract extends DatabaseContract {
    private PaintStore paints;

    @BeforeEach
    void openPaints() {
        paints = new SqlPaintStore(database);
    }

    @Test
    void aMessageIsBehindUntilItsNewestVersionIsPainted() {
        Match first = store(duel());
        Match second = matches.save(List.of(first.with(duel(4)))).get(0);

        paints.save(List.of(receipt(first, Optional.empty())), List.of());
        assertThat(paints.due(new Due.Query(database.now().plusSeconds(3), 1, Set.of(0), Due.FIRST, 9)))
                .extracting(Due::id)
                .containsExactly(first.id());

        paints.save(List.of(receipt(second, Optional.empty())), List.of());
        assertThat(paints.backlog(first.id())).isEmpty();
    }

    @Test
    void aNewVersionIsTriedAfresh() {
        Match match = store(duel());
        Backlog failing = new Backlog(START.plusSeconds(60), Optional.of(START));
        paints.save(List.of(receipt(match, Optional.of(failing))), List.of());
        assertThat(paints.backlog(match.id())).contains(failing);

        matches.save(List.of(match.with(duel(4))));

        assertThat(paints.backlog(match.id()).orElseThrow().failingSince()).isEmpty();
    }

    @Test
    void aTurnShowsForTheFirstTimeOnlyOnce() {
        long id = store(duel(4)).id();

        paints.save(
                List.of(),
                List.of(
                        new Showing(id, 1, START),
                        new Showing(id, 1, START.plusSeconds(9)),
                        new Showing(id, 0, START)));

        assertThat(paints.shownAt(id, 1)).contains(START);
        assertThat(paints.shownAt(id, 2)).isEmpty();
    }

    @Test
    void aFinishedGameThatIsWrittenAgainIsNotCountedAgain() {
        Match won =
                matches.save(List.of(store(duel(0, 3, 1, 4)).with(wonByX()))).get(0);
        Match asked = won.with(done(wonByX().askRematch(BOB, timingAt(START))));

        assertThat(matches.save(List.of(asked, asked.with(wonByX())))).hasSize(2);

        assertThat(statsOf(ALICE).standing().score()).isEqualTo(new Score(1, 0, 0));
    }

    @Test
    void aChallengeThatErasureEndsCanStillBeClosed() {
        long id = store(challengeTo(Optional.of(BOB))).id();

        new SqlMemberStore(database).erase(ALICE, START);

        assertThat(paints.backlog(id)).isPresent();
        assertThat(matches.find(id).flatMap(Match::challenge).map(Challenge::status))
                .contains(Challenge.Status.CANCELLED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "moves = '0 0'",
                "moves = 'x'",
                "moves = NULL",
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
        assertThat(paints.backlog(id)).isEmpty();
        assertThat(database.upSince()).isPresent();
    }

    @Test
    void damagedChoicesAndRecordsArePassedOver() {
        store(wonByX());
        store(againstBot(Level.EASY, 0, 3, 1, 4, 2));
        new SqlMemberStore(database).setLevel(GUILD, ALICE, Level.HARD, 1);
        new SqlGuildStore(database)
                .save(GUILD, GuildChoices.NONE.withLanguage("de").withLimit(Limit.COOLDOWN, 5));
        database.update(handle -> Stream.of(
                        "member_levels SET level = '?'",
                        "bot_scores SET level = '?'",
                        "games SET cause = '?'",
                        "server_settings SET value = '?' WHERE name = 'cooldown'")
                .forEach(damage -> handle.execute("UPDATE " + damage)));

        assertThat(new SqlMemberStore(database).level(GUILD, ALICE)).isEmpty();
        assertThat(new SqlGuildStore(database).choices(GUILD)).isEqualTo(GuildChoices.NONE.withLanguage("de"));
        assertThat(statsOf(ALICE).standing().score()).isEqualTo(new Score(1, 0, 0));
        assertThat(database.upSince()).isPresent();
    }

    private static Receipt receipt(Match match, Optional<Backlog> backlog) {
        return new Receipt(match.id(), match.version(), match.message(), backlog);
    }
}
