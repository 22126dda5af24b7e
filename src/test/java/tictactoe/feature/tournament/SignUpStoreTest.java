package tictactoe.feature.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.CAROL;
import static tictactoe.game.Fixtures.VENUE;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tictactoe.common.Venue;
import tictactoe.platform.db.Due;
import tictactoe.platform.outbox.Notice;
import tictactoe.storage.DatabaseContract;
import tictactoe.text.Languages;

class SignUpStoreTest extends DatabaseContract {
    private SignUpStore signUps;
    private SignUp signUp;

    @BeforeEach
    void openOne() {
        signUps = new SignUpStore(database);
        signUp = signUp(1, VENUE);
        assertThat(signUps.open(signUp, Optional.empty())).isTrue();
    }

    @Test
    void aChannelHasOneAndItIsDueFromItsStartUntilItIsSettled() {
        Instant start = signUp.plan().startsAt();
        assertThat(signUps.open(signUp(2, VENUE), Optional.empty())).isFalse();
        assertThat(signUps.due(dueBy(start.minusMillis(1)))).isEmpty();
        assertThat(signUps.due(dueBy(start))).extracting(Due::id).containsExactly(signUp.id());

        signUps.join(signUp, BOB);
        erasure.channel(GUILD, VENUE.channel());

        assertThat(signUps.due(dueBy(start))).isEmpty();
        assertThat(signUps.members(signUp)).isEmpty();
        assertThat(signUps.open(signUp(2, VENUE), Optional.empty())).isTrue();
    }

    @Test
    void ofStartsAtTheSameMomentOneCallsEachOfAFullListOnceInMessagesThatFit() {
        List<Long> members = LongStream.range(0, Tournament.MOST_ENTRANTS)
                .mapToObj(index -> Long.MAX_VALUE - index)
                .toList();
        members.forEach(member -> signUps.join(signUp, member));

        assertThat(IntStream.range(0, 4)
                        .parallel()
                        .filter(process -> signUps.advance(signUp, signUp.with(SignUp.Status.STARTED))))
                .hasSize(1);

        List<Notice> calls = noticesDue(StartNotice.KIND);
        assertThat(calls.stream().flatMap(call -> signUps.calledBy(signUp, call.number()).stream()))
                .containsExactlyInAnyOrderElementsOf(members);
        Languages languages = Languages.bundled();
        for (String code : languages.codes()) {
            assertThat(new SignUpView(signUp, languages.find(code).orElseThrow())
                            .call(signUps.calledBy(signUp, 0))
                            .isCutWhenNew())
                    .as(code)
                    .isFalse();
        }
        List<Long> second = signUps.calledBy(signUp, 1);
        erasure.member(signUps.calledBy(signUp, 0).get(0));
        assertThat(signUps.calledBy(signUp, 1)).isEqualTo(second);
        assertThat(signUps.join(signUp, BOB))
                .as("a sign-up that would never be called")
                .isFalse();
        TournamentStore tournaments = new TournamentStore(database);
        assertThat(tournaments.entrants(tournaments.runningIn(VENUE.channel()).orElseThrow()))
                .isEmpty();
    }

    @Test
    void aDeniedMemberIsNeitherCountedNorCalled() {
        List.of(ALICE, BOB, BOB, CAROL).forEach(member -> signUps.join(signUp, member));
        setAllowed(ALICE, false);
        assertThat(signUps.members(signUp)).containsExactlyInAnyOrder(BOB, CAROL);

        signUps.advance(signUp, signUp.with(SignUp.Status.STARTED));
        setAllowed(BOB, false);
        assertThat(signUps.calledBy(signUp, 0)).containsExactly(CAROL);
    }

    @Test
    void aTournamentIsRepeatedOnceAndItsWinnerIsNamedUnlessDeniedOrErased() {
        Optional<Tournament> won = Optional.of(new TournamentFixture(database, matches).wonByAlice(signUp.venue()));
        signUps.callOffIn(VENUE.channel());
        SignUp next = signUp(2, VENUE);
        assertThat(signUps.open(next, won)).isTrue();
        assertThat(signUps.holder(next)).contains(ALICE);

        setAllowed(ALICE, false);
        assertThat(signUps.holder(next)).isEmpty();
        setAllowed(ALICE, true);
        erasure.member(ALICE);
        assertThat(signUps.holder(next)).isEmpty();

        signUps.callOffIn(VENUE.channel());
        assertThat(signUps.open(signUp(3, VENUE), won)).isFalse();
        assertThat(signUps.find(3)).isEmpty();
    }

    @Test
    void itExpiresOnlyOnceItIsSettledAndItsMessageSaysSo() {
        Instant later = signUp.plan().startsAt().plusMillis(1);
        signUps.forgetBefore(later);
        signUps.callOffIn(VENUE.channel());
        signUps.forgetBefore(later);
        assertThat(signUps.find(signUp.id())).isPresent();

        painted(notices.about(SignUpNotice.KIND, signUp.id()).orElseThrow(), Optional.empty());
        signUps.forgetBefore(later);
        assertThat(signUps.find(signUp.id())).isEmpty();
    }

    @Test
    void aDamagedOneFreesItsChannel() {
        database.update(handle -> handle.execute("UPDATE sign_ups SET variant = '9x9'"));

        assertThat(signUps.open(signUp(2, VENUE), Optional.empty())).isTrue();
        assertThat(signUps.due(dueBy(signUp.missedAt()))).extracting(Due::id).containsExactly(2L);
    }

    private SignUp signUp(long id, Venue venue) {
        return SignUp.open(
                id, venue, ALICE, TournamentFixture.planFor(clock.instant().plusSeconds(600)));
    }
}
