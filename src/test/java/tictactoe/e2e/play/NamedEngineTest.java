package tictactoe.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.TOO_LONG;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.game.Fixtures.done;
import static tictactoe.game.Fixtures.timingAt;
import static tictactoe.standin.Patience.eventually;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.e2e.RunningBot;
import tictactoe.lineup.EngineName;
import tictactoe.match.MatchStore;
import tictactoe.platform.db.Database;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Faults;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

class NamedEngineTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Channel channel = discord.guild().channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "MCTS")
    void everyEngineOfTheClassicBoardCanBePlayed(EngineName engine) {
        var game = against(engine.id());

        ada.play(game, 1);

        eventually(() -> assertThat(game.board().replace(".", "")).isEqualTo("xo"));
        assertThat(game.text()).contains(engine.id());
    }

    @Test
    void theTreeSearchCanBePlayedOnUltimate() {
        var game = posted(ada.command(channel, "tictactoe")
                .with("engine", "mcts")
                .with("board", "ultimate")
                .with("first", "opponent")
                .send());

        eventually(() -> assertThat(game.marks()).isOne());
        assertThat(game.text()).contains("mcts");
    }

    @Test
    void anEngineContradictsALevelAnOpponentAndAnOpenChallenge() {
        Map.<String, Object>of("difficulty", "easy", "opponent", bo, "open", true)
                .forEach((option, value) -> {
                    var command = ada.command(channel, "tictactoe")
                            .with("engine", "minimax")
                            .with(option, value);

                    assertThat(assertRefused(channel, command::send).text()).contains("`engine`", "`" + option + "`");
                });
    }

    @Test
    void aSlowEngineShowsTheMembersMoveFirstAndItsOwnLater() {
        var game = against("minimax");
        // A click that has to wait for the first paint would show the bot's move too.
        BOT.awaitReceipts();
        var secondStep = discord.faults().hold(Faults.TOKEN_EDIT);

        ada.clickAsync(game, game.cell(1)).join();
        secondStep.awaitArrival();
        var meanwhile = game.toString();
        secondStep.release();

        assertThat(meanwhile).contains("❌⬜⬜\n# ⬜⬜⬜", "is thinking", "(Hint)");
        eventually(() -> assertThat(game.board()).isEqualTo("x...o...."));
        assertThat(game.text()).contains("Your move");
    }

    @Test
    void aSlowEngineCanOpenTheGame() {
        var game = posted(ada.command(channel, "tictactoe")
                .with("engine", "minimax")
                .with("first", "opponent")
                .send());

        eventually(() -> assertThat(game.board()).isEqualTo("x........"));
    }

    @Test
    void aSearchLostInARestartIsMadeAgain() {
        var game = against("minimax");
        BOT.stop();
        storeUnansweredCorner();

        BOT.restart();
        BOT.clock().advance(TOO_LONG);

        eventually(() -> assertThat(game.board()).isEqualTo("x...o...."));
        assertThat(game.controls()).contains("Resign");
    }

    private Message against(String engine) {
        return posted(ada.command(channel, "tictactoe").with("engine", engine).send());
    }

    /** Leaves the database as a crash during the search would. A real search is too quick to interrupt for sure. */
    private void storeUnansweredCorner() {
        try (var database = Database.open("jdbc:sqlite:" + BOT.database(), BOT.clock())) {
            var matches = new MatchStore(database, List.of());
            var match = matches.liveIn(channel.id()).get(0);
            var game = match.game().orElseThrow();
            var moved = done(
                    game.play(ada.id(), game.turn(), 0, timingAt(BOT.clock().instant())));
            assertThat(matches.save(List.of(match.with(moved)))).isNotEmpty();
        }
    }
}
