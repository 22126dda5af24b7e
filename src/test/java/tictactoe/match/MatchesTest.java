package tictactoe.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.AdditionalAnswers.returnsFirstArg;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.done;
import static tictactoe.game.Fixtures.duel;
import static tictactoe.game.Fixtures.matchOf;
import static tictactoe.game.Fixtures.timingAt;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tictactoe.common.Result;
import tictactoe.game.Game;
import tictactoe.game.GameRefusal;
import tictactoe.game.Match;
import tictactoe.game.Stage;
import tictactoe.platform.db.StoreException;
import tictactoe.platform.discord.BasicRefusal;
import tictactoe.platform.runtime.Lanes;
import tictactoe.platform.runtime.Meters;
import tictactoe.policy.Settings;

/** How the cache behaves when the store fails, or another process has written to it. */
class MatchesTest {
    private final MatchStore store = mock(MatchStore.class);
    private final Match match = matchOf(1, duel());
    private final Matches matches = matchesOver(store);

    @BeforeEach
    void storeHoldsANewGame() {
        when(store.liveIn(match.channel())).thenReturn(List.of(match));
    }

    @Test
    void aCommittedMoveIsServedFromTheCache() {
        when(store.save(any())).then(returnsFirstArg());
        aliceTakesTheCentre();
        assertThat(cached()).contains(match.with(duel(4)));
        verify(store, times(1)).liveIn(match.channel());
    }

    @Test
    void aFailedWriteDropsTheChannelAndCachesNothing() {
        when(store.save(any())).thenThrow(new StoreException("disk full", null, false));
        assertThatThrownBy(this::aliceTakesTheCentre).isInstanceOf(StoreException.class);
        assertThat(cached()).contains(match);
        verify(store, times(2)).liveIn(match.channel());
    }

    @Test
    void aMoveThatLostARaceShowsTheGameAsItIsNow() {
        Match elsewhere = cacheThenStore(duel(0));
        when(store.save(any())).thenReturn(List.of());
        assertThat(done(aliceTakesTheCentre())).isEqualTo(elsewhere);
    }

    @Test
    void endlessConflictsAreRefusedAsBusy() {
        when(store.save(any())).thenReturn(List.of());
        assertThat(aliceTakesTheCentre()).isEqualTo(Result.refused(BasicRefusal.BUSY));
        assertThat(cached()).contains(match);
    }

    @Test
    void aClickIsCalledStaleOnlyAfterAFreshRead() {
        cacheThenStore(duel(0));
        when(store.save(any())).then(returnsFirstArg());
        assertThat(done(move(BOB, 1, 4)).game()).contains(duel(0, 4));
    }

    @Test
    void aRefusalReadsItsOwnRowAndNotTheChannel() {
        when(store.find(match.id())).thenReturn(Optional.of(match));

        assertThat(move(BOB, 0, 4)).isEqualTo(Result.refused(GameRefusal.NOT_YOUR_TURN));

        verify(store, times(1)).liveIn(match.channel());
        verify(store, times(1)).find(match.id());
    }

    @Test
    void aMatchIsNotFoundFromAnotherChannel() {
        when(store.find(match.id())).thenReturn(Optional.of(match));
        assertThat(matches.find(match.channel() + 1, match.id())).isEmpty();
    }

    private Match cacheThenStore(Game newer) {
        assertThat(cached()).contains(match);
        when(store.liveIn(match.channel())).thenReturn(List.of(match.with(newer)));
        when(store.find(match.id())).thenReturn(Optional.of(match.with(newer)));
        return match.with(newer);
    }

    private Optional<Match> cached() {
        return matches.find(match.channel(), match.id());
    }

    private Result<Match> aliceTakesTheCentre() {
        return move(ALICE, 0, 4);
    }

    private Result<Match> move(long member, int turn, int cell) {
        return matches.change(
                match.channel(),
                match.id(),
                (stage, timing) ->
                        ((Game) stage).play(member, turn, cell, timing).map(Stage.class::cast));
    }

    private static Matches matchesOver(MatchStore store) {
        Settings settings = mock(Settings.class);
        when(settings.timing(anyLong())).thenReturn(timingAt(START));
        return new Matches(store, new MatchClock(settings, null, null), mock(Lanes.class), Meters.none());
    }
}
