package tictactoe.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.TOO_LONG;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.standin.Patience.eventually;

import java.util.Optional;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Faults;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

/** Buttons are dead in a locked thread, so its games are called off and not lost on time. */
class LockedThreadTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    private final Channel thread = guild.thread(channel);

    @Test
    void whenTheGatewayTellsOfIt() {
        var game = duel(ada, bo, thread, 1, 5);

        thread.lock();

        eventually(() -> assertThat(causeOf(game)).contains("voided"));
    }

    @ParameterizedTest
    @CsvSource({"403, 160005", "400, 50083"})
    void whenItWasLockedWhileTheBotWasDown(int status, int code) {
        var game = duel(ada, bo, thread, 1, 5);
        BOT.stop();
        thread.lockUnannounced();
        discord.faults().refuse(Faults.CHANNEL_EDIT + thread.id(), status, code);

        BOT.letTimePass(TOO_LONG);
        BOT.restart();

        eventually(() -> assertThat(causeOf(game)).contains("voided"));
    }

    @Test
    void butOneThatIsOnlyArchivedPlaysOn() {
        var game = duel(ada, bo, thread, 1, 5);
        BOT.stop();
        discord.faults().refuse(Faults.CHANNEL_EDIT + thread.id(), 400, 50083);

        BOT.letTimePass(TOO_LONG);
        BOT.restart();

        eventually(() -> assertThat(discord.rest().count("^GET /channels/" + thread.id()))
                .isOne());
        BOT.catchUp(thread);
        assertThat(causeOf(game)).isEmpty();
    }

    private static Optional<String> causeOf(Message game) {
        return Jdbi.create("jdbc:sqlite:" + BOT.database())
                .withHandle(handle -> handle.select("SELECT cause FROM games WHERE message_id = ?", game.id())
                        .mapTo(String.class)
                        .findOne());
    }
}
