package tictactoe.e2e.host;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.stats;
import static tictactoe.standin.Patience.eventually;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import tictactoe.e2e.RunningBot;
import tictactoe.platform.db.Backup;
import tictactoe.platform.db.Restore;
import tictactoe.standin.Channel;
import tictactoe.standin.Member;

/** A game that is live in a backup has been won by the time that is restored. */
class RestoredGameTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Channel channel = BOT.discord().guild().channel();
    private final Member ada = BOT.discord().member("ada");
    private final Member bo = BOT.discord().member("bo");

    @Test
    void itsBoardSaysThatItIsCalledOffAndNobodyWins(@TempDir Path folder) {
        String url = "jdbc:sqlite:" + BOT.database();
        var game = duel(ada, bo, channel, 1, 4, 2, 5);
        BOT.catchUp(channel);
        Backup.take(url, folder.resolve("backup.db"));
        ada.play(game, 3);
        BOT.stop();

        new Restore(url, false, BOT.clock().instant(), line -> {}).fromFile(folder.resolve("backup.db"));
        BOT.restart();

        eventually(() -> assertThat(game.board()).isEqualTo("xx.oo...."));
        assertThat(game.text()).contains("called off");
        assertThat(stats(bo, channel)).contains("No finished games");
        assertThat(channel.messages()).containsExactly(game);
    }
}
