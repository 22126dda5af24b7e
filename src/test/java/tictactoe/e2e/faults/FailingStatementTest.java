package tictactoe.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.TOO_LONG;
import static tictactoe.e2e.Scenes.assertOver;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.standin.Patience.eventually;

import java.util.ArrayList;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;

/** One statement keeps failing, on a database that works. */
class FailingStatementTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    @Test
    void itStopsNeitherTheClocksNorTheOtherSweeps() {
        var game = duel(ada, bo, channel, 1, 5);
        var errors = new ArrayList<String>();
        Jdbi.create("jdbc:sqlite:" + BOT.database()).useHandle(handle -> handle.execute("DROP TABLE puzzle_servers"));
        eventually(() -> {
            errors.addAll(BOT.drainErrors());
            assertThat(errors).isNotEmpty();
        });

        BOT.letTimePass(TOO_LONG);

        eventually(() -> assertOver(game));
        errors.addAll(BOT.drainErrors());
        assertThat(errors).singleElement().asString().contains("no such table");
    }
}
