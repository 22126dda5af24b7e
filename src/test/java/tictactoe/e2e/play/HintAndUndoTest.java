package tictactoe.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.EMPTY;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.playToTheEnd;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.standin.Patience.eventually;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Member;

class HintAndUndoTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Channel channel = discord.guild().channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    @Test
    void aHintIsPrivateAndMarksTheGameAsAssisted() {
        var game = botGame(ada, channel, "unbeatable");
        ada.play(game, 1);
        ada.play(game, 2);
        assertThat(game.text()).doesNotContain("assisted");

        var hint = ada.press(game, "Hint");

        assertThat(hint.isPrivate()).isTrue();
        assertThat(hint.text()).contains("7 (bottom left)", "blocks 3-5-7");
        eventually(() -> assertThat(game.text()).contains("assisted"));
        assertThat(game.board()).isEqualTo("xxo.o....");
    }

    @Test
    void onlyThePlayerMayHaveHelp() {
        var game = botGame(ada, channel);
        ada.play(game, 1);

        for (var help : List.of("Hint", "Undo")) {
            assertThat(assertRefused(channel, () -> bo.press(game, help)).text())
                    .contains("not your game");
        }
    }

    @Test
    void undoTakesBackTheMoveAndItsAnswer() {
        var game = botGame(ada, channel, "unbeatable");
        ada.play(game, 1);

        ada.press(game, "Undo");

        assertThat(game.board()).isEqualTo(EMPTY);
        assertThat(game.text()).contains("assisted");
        assertThat(game.controls()).containsExactly("Hint", "Abort");
    }

    @Test
    void aDoubleTapOnUndoTakesBackOneMove() {
        var game = botGame(ada, channel, "unbeatable");
        ada.play(game, 1);
        ada.play(game, 2);
        var undo = game.button("Undo");

        ada.click(game, undo);
        ada.click(game, undo);

        assertThat(game.board()).isEqualTo("x...o....");
    }

    @Test
    void aClickFromBeforeAnUndoIsStaleThoughTheBoardLooksTheSame() {
        var game = botGame(ada, channel);
        var earlier = game.cell(9);
        ada.play(game, 1);
        ada.press(game, "Undo");

        ada.click(game, earlier);

        assertThat(game.board()).isEqualTo(EMPTY);
    }

    @Test
    void undoLeavesTheBotsOpeningMove() {
        var game = posted(ada.command(channel, "tictactoe")
                .with("engine", "line-count")
                .with("first", "opponent")
                .send());
        assertThat(game.controls()).doesNotContain("Undo");
        ada.play(game, 1);

        ada.press(game, "Undo");

        assertThat(game.board()).isEqualTo("....x....");
        assertThat(game.controls()).doesNotContain("Undo");
    }

    @Test
    void assistedOutlivesARestartButNotARematch() {
        var game = botGame(ada, channel);
        ada.press(game, "Hint");
        BOT.restart();

        playToTheEnd(ada, game);

        assertThat(game.text()).contains("assisted");
        assertThat(posted(ada.press(game, "Rematch")).text()).doesNotContain("assisted");
    }
}
