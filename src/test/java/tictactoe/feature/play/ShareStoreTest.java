package tictactoe.feature.play;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tictactoe.game.Fixtures;
import tictactoe.storage.DatabaseContract;

class ShareStoreTest extends DatabaseContract {
    @Test
    void aResultIsClaimedOnceUnlessItsPostFailed() {
        long match = store(Fixtures.wonByX()).id();
        assertThat(new ShareStore(database).claim(match)).isTrue();
        restart();
        ShareStore shares = new ShareStore(database);

        assertThat(shares.claim(match)).isFalse();
        shares.release(match);
        assertThat(shares.claim(match)).isTrue();
    }
}
