package tictactoe.feature.rolecall;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.challengeTo;
import static tictactoe.game.Fixtures.duel;
import static tictactoe.game.Fixtures.matchOf;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mockito.Mockito;
import tictactoe.game.Match;
import tictactoe.platform.clock.Uptime;
import tictactoe.platform.discord.Channels;
import tictactoe.platform.outbox.Notice;
import tictactoe.platform.outbox.OutboxStore;
import tictactoe.platform.runtime.Clocks;
import tictactoe.storage.DatabaseContract;

class RoleStoreTest extends DatabaseContract {
    private static final String KIND = "challenge-call";
    private RoleStore roles;

    @BeforeEach
    void setARole() {
        roles = new RoleStore(database);
        roles.set(GUILD, 7);
    }

    @Test
    void onlyAnOpenChallengeOnAGuildWithARoleCalls() {
        store(duel());
        store(challengeTo(Optional.of(BOB)));
        store(ELSEWHERE, challengeTo(Optional.empty()));
        assertThat(noticesDue(KIND)).isEmpty();

        Match open = store(challengeTo(Optional.empty()));
        assertThat(noticesDue(KIND)).extracting(Notice::subject).containsExactly(open.id());
    }

    @Test
    void ofChallengesAtTheSameMomentOneCalls() {
        LongStream.range(1, 7)
                .parallel()
                .forEach(id -> matches.save(List.of(matchOf(id, challengeTo(Optional.empty())))));

        assertThat(noticesDue(KIND)).hasSize(1);
    }

    @Test
    void theHourCountsFromThePingAndOutlivesAChangeOfRole() {
        Notice call = call().orElseThrow();
        clock.advance(Duration.ofMinutes(50));
        roles.notePosted(call);
        roles.unset(GUILD, 7);
        roles.set(GUILD, 8);

        clock.advance(Duration.ofHours(1).minusMillis(1));
        assertThat(call()).isEmpty();
        clock.advance(Duration.ofMillis(1));
        assertThat(call()).isPresent();
    }

    @Test
    void aCallThatIsGivenUpFreesTheHourUnlessItMayHaveBeenMade() {
        Notice unmade = call().orElseThrow();
        roles.giveUp(unmade);
        assertThat(roles.isLatest(unmade)).isFalse();

        Notice inDoubt = call().orElseThrow();
        outbox.openDoubt(OutboxStore.Book.NOTICES, inDoubt.id(), clock.instant());
        roles.giveUp(inDoubt);
        assertThat(call()).isEmpty();
    }

    @Test
    void aDeletedRoleIsForgottenButNotOnTheWordOfAGuildThatIsOut() {
        Uptime uptime = new Uptime(database, new Clocks(clock, clock));
        Channels gateway = Mockito.mock(Channels.class);
        Mockito.when(gateway.lacks(GUILD, 7)).thenReturn(true);
        PlayerRoles existing = new PlayerRoles(roles, gateway, uptime);
        existing.forgetDeleted();
        uptime.adopt(0, 1);
        uptime.setConnected(0, true);
        uptime.setUnavailable(GUILD, true);
        existing.forgetDeleted();
        assertThat(roles.role(GUILD)).contains(7L);

        uptime.setUnavailable(GUILD, false);
        existing.forgetDeleted();
        assertThat(roles.role(GUILD)).isEmpty();
    }

    private Optional<Notice> call() {
        return notices.about(KIND, store(challengeTo(Optional.empty())).id());
    }
}
