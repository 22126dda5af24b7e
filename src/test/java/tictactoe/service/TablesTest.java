package tictactoe.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.AdditionalAnswers.returnsFirstArg;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;
import static tictactoe.game.Fixtures.ALICE;
import static tictactoe.game.Fixtures.BOB;
import static tictactoe.game.Fixtures.START;
import static tictactoe.game.Fixtures.done;
import static tictactoe.game.Fixtures.duel;
import static tictactoe.game.Fixtures.tableOf;

import java.time.Clock;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tictactoe.game.Game;
import tictactoe.game.Refusal.Because;
import tictactoe.game.Result;
import tictactoe.game.Stage;
import tictactoe.game.Table;

/** How the cache behaves when the store fails, or another process has written to it. */
class TablesTest {
    private final TableStore store = mock(TableStore.class);
    private final Table table = tableOf(1, duel());
    private final Tables tables = tablesOver(store);

    @BeforeEach
    void storeHoldsANewGame() {
        when(store.liveIn(table.channel())).thenReturn(List.of(table));
    }

    @Test
    void aCommittedMoveIsServedFromTheCache() {
        when(store.save(any())).then(returnsFirstArg());
        aliceTakesTheCentre();
        assertThat(cached()).contains(table.with(duel(4)));
        verify(store, times(1)).liveIn(table.channel());
    }

    @Test
    void aFailedWriteDropsTheChannelAndCachesNothing() {
        when(store.save(any())).thenThrow(new StoreException("disk full", null, false));
        assertThatThrownBy(this::aliceTakesTheCentre).isInstanceOf(StoreException.class);
        assertThat(cached()).contains(table);
        verify(store, times(2)).liveIn(table.channel());
    }

    @Test
    void aMoveThatLostARaceShowsTheGameAsItIsNow() {
        Table elsewhere = cacheThenStore(duel(0));
        when(store.save(any())).thenReturn(List.of());
        assertThat(done(aliceTakesTheCentre())).isEqualTo(elsewhere);
    }

    @Test
    void endlessConflictsAreRefusedAsBusy() {
        when(store.save(any())).thenReturn(List.of());
        assertThat(aliceTakesTheCentre()).isEqualTo(Result.refused(Because.BUSY));
        assertThat(cached()).contains(table);
    }

    @Test
    void aClickIsCalledStaleOnlyAfterAFreshRead() {
        cacheThenStore(duel(0));
        when(store.save(any())).then(returnsFirstArg());
        assertThat(done(move(BOB, 1, 4)).game()).contains(duel(0, 4));
    }

    @Test
    void aTableIsNotFoundFromAnotherChannel() {
        when(store.find(table.id())).thenReturn(Optional.of(table));
        assertThat(tables.find(table.channel() + 1, table.id())).isEmpty();
    }

    private Table cacheThenStore(Game newer) {
        assertThat(cached()).contains(table);
        when(store.liveIn(table.channel())).thenReturn(List.of(table.with(newer)));
        return table.with(newer);
    }

    private Optional<Table> cached() {
        return tables.find(table.channel(), table.id());
    }

    private Result<Table> aliceTakesTheCentre() {
        return move(ALICE, 0, 4);
    }

    private Result<Table> move(long member, int turn, int cell) {
        return tables.change(
                table.channel(),
                table.id(),
                (stage, timing) ->
                        ((Game) stage).play(member, turn, cell, timing).map(Stage.class::cast));
    }

    private static Tables tablesOver(TableStore store) {
        Clock clock = Clock.fixed(START, ZoneOffset.UTC);
        return new Tables(
                new ChannelCache(store, Meters.none()),
                ServiceFixtures.settings(clock),
                new Uptime(clock, 1, () -> Optional.of(START), ServiceFixtures.steady(clock)),
                new Unseen(clock),
                Meters.none());
    }
}
