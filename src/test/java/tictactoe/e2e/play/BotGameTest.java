package tictactoe.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.EMPTY;
import static tictactoe.e2e.Scenes.assertOver;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.playInTurn;
import static tictactoe.e2e.Scenes.playToTheEnd;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.e2e.Scenes.words;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Answer;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;

class BotGameTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    @Test
    void theCommandAloneStartsAGameInWhichTheMemberMovesFirst() {
        var game = botGame(ada, channel);

        assertThat(game.board()).isEqualTo(EMPTY);
        assertThat(game.grid()).isEqualTo(EMPTY);
        assertThat(game.openCells()).hasSize(9);
        assertThat(game.text()).contains(ada.mention()).doesNotContain(ada.name());
        assertThat(game.pinged()).isEmpty();
    }

    @Test
    void theBotsMoveComesWithTheMembersAndIsNamed() {
        var game = botGame(ada, channel, "unbeatable");

        var answer = ada.play(game, 1);

        assertThat(answer.kind()).isEqualTo(Answer.Kind.EDIT);
        assertThat(game.board()).isEqualTo("x...o....");
        assertThat(game.grid()).isEqualTo("x...o....");
        assertThat(words(game)).contains("5", "centre");
    }

    @Test
    void takenCellsAreDisabledAndTheLastMoveStandsOut() {
        var game = botGame(ada, channel, "unbeatable");

        ada.play(game, 1);

        assertThat(game.openCells()).containsExactly(2, 3, 4, 6, 7, 8, 9);
        assertThat(game.cells())
                .filteredOn(cell -> cell.colour() == game.cell(5).colour())
                .hasSize(1);
        assertThat(game.cells())
                .allMatch(cell -> cell.label().isEmpty() && !cell.emoji().isEmpty());
    }

    @ParameterizedTest
    @ValueSource(strings = {"easy", "medium", "hard", "unbeatable"})
    void everyLevelPlaysAGameToItsEnd(String level) {
        var game = botGame(ada, channel, level);

        playToTheEnd(ada, game);

        assertOver(game);
        assertThat(game.grid()).isEqualTo(game.board());
        assertThat(game.text()).containsIgnoringCase(level);
        assertThat(game.controls()).contains("Rematch");
    }

    @Test
    void aWholeGameTakesOneRestCallToStartAndOneAMove() {
        long before = discord.rest().count();

        int moves = playToTheEnd(ada, botGame(ada, channel));
        BOT.stop(); // so that a call still on its way would be counted

        assertThat(discord.rest().count() - before).isEqualTo(1 + moves);
    }

    @Test
    void aRandomMoveSaysSo() {
        var game = posted(
                ada.command(channel, "tictactoe").with("engine", "random").send());

        ada.play(game, 1);

        assertThat(game.text()).containsIgnoringCase("random");
    }

    @Test
    void theBotBlocksALineAndSaysSo() {
        var game = botGame(ada, channel, "unbeatable");

        ada.play(game, 1);
        ada.play(game, 2);

        assertThat(game.board()).isEqualTo("xxo.o....");
        assertThat(game.text()).containsIgnoringCase("block");
    }

    @Test
    void theBotTakesAWinThatItIsLeft() {
        var game = botGame(ada, channel, "unbeatable");

        playInTurn(game, ada, ada, 1, 2, 4);

        assertThat(game.board()).isEqualTo("xxoxo.o..");
        assertOver(game);
    }

    @Test
    void theBotOpensAsXWhenAskedToGoFirst() {
        var game = posted(
                ada.command(channel, "tictactoe").with("first", "opponent").send());
        assertThat(game.board()).matches("\\.*x\\.*");

        int cell = game.openCells().get(0);
        ada.play(game, cell);

        assertThat(game.board().charAt(cell - 1)).isEqualTo('o');
    }

    @Test
    void aLotCanFallOnEitherSide() {
        var boards = Stream.generate(() -> ada.command(guild.channel(), "tictactoe")
                        .with("first", "random")
                        .send())
                .limit(20)
                .map(answer -> posted(answer).board());

        assertThat(boards).contains(EMPTY).anyMatch(board -> board.contains("x"));
    }

    @Test
    void namingTheBotAsOpponentStartsAGameAtOnce() {
        var answer = ada.command(channel, "tictactoe")
                .with("opponent", discord.bot())
                .with("difficulty", "hard")
                .send();

        assertThat(posted(answer).board()).isEqualTo(EMPTY);
    }

    @Test
    void nobodyElseCanMoveOrEndTheGame() {
        var game = botGame(ada, channel);

        assertRefused(channel, () -> bo.play(game, 1));
        assertRefused(channel, () -> bo.press(game, "Abort"));
    }

    @Test
    void itCanBePlayedInAThreadAndInADm() {
        for (var place : List.of(guild.thread(channel), discord.dmWithBot())) {
            var game = botGame(ada, place, "unbeatable");
            ada.play(game, 1);
            assertThat(game.board()).isEqualTo("x...o....");
        }
    }
}
