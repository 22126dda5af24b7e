package tictactoe.policy;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.game.Fixtures.done;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import tictactoe.common.Result;

class AccessTest {
    @Test
    void withNoAllowedListEveryoneNotDeniedIsPermitted() {
        Access access = new Access(Map.of(1L, false));
        assertThat(access.permits(Set.of())).isTrue();
        assertThat(access.permits(Set.of(2L))).isTrue();
        assertThat(access.permits(Set.of(1L, 2L))).isFalse();
    }

    @Test
    void anAllowedListShutsOutTheRest() {
        Access access = new Access(Map.of(1L, true));
        assertThat(access.permits(Set.of(1L, 2L))).isTrue();
        assertThat(access.permits(Set.of(2L))).isFalse();
    }

    @Test
    void theDeniedListWins() {
        assertThat(new Access(Map.of(1L, true, 2L, false)).permits(Set.of(1L, 2L)))
                .isFalse();
    }

    @Test
    void anIdIsOnOneListAtMost() {
        Access moved = done(new Access(Map.of(1L, true)).with(1, Optional.of(false)));
        assertThat(moved.allowed()).isEmpty();
        assertThat(moved.denied()).containsExactly(1L);
        assertThat(done(moved.with(1, Optional.empty()))).isEqualTo(Access.OPEN);
    }

    @Test
    void aFullListTakesChangesButNoMoreIds() {
        Access full = Access.OPEN;
        for (long id = 1; id <= 50; id++) {
            full = done(full.with(id, Optional.of(true)));
        }
        assertThat(full.with(51, Optional.of(true))).isEqualTo(Result.refused(PolicyRefusal.LIST_FULL));
        assertThat(done(full.with(50, Optional.of(false))).denied()).containsExactly(50L);
    }
}
