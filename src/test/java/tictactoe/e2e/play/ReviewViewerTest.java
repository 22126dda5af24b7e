package tictactoe.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.EMPTY;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.duelOn;
import static tictactoe.e2e.Scenes.playInTurn;
import static tictactoe.e2e.Scenes.replay;
import static tictactoe.e2e.Scenes.resign;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.rules.Positions.randomGame;
import static tictactoe.standin.Patience.eventually;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.e2e.RunningBot;
import tictactoe.platform.discord.ButtonId;
import tictactoe.rules.History;
import tictactoe.rules.Variant;
import tictactoe.standin.Button;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

class ReviewViewerTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Channel channel = discord.guild().channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    @Test
    void aReviewIsPrivateAndAsksForABetterMoveThanTheOneThatLost() {
        var viewer = told(bo.press(lostOnTheSecondMove(), "Review"));

        assertThat(viewer.board()).isEqualTo("x........");
        assertThat(viewer.text())
                .contains(
                        "Move 1 of 7", "on move 2", "played 2 (top)", "That lost the game", "Find a better move for ⭕");
        assertKeepsTheAnswer(viewer);

        bo.play(viewer, 9);
        assertThat(viewer.text()).contains("no real improvement", "You tried 9", "❌ played", "With best play ❌ wins");
        assertThat(viewer.grid()).matches("x.*x.*o");
        assertThat(viewer.board()).isEqualTo("x........");
        assertThat(viewer.cell(9).emoji()).isEqualTo("⛔");
        assertKeepsTheAnswer(viewer);

        bo.play(viewer, 2);
        assertThat(viewer.text()).contains("the move from the game", "Try another cell");

        bo.play(viewer, 5);
        assertThat(viewer.text()).contains("Well found", "it is a draw").doesNotContain("Try another");
        assertThat(viewer.grid()).isEqualTo("x...o....");
        assertThat(viewer.cell(5).emoji()).isEqualTo("✅");
    }

    @Test
    void onlyShowMeGivesTheAnswerAndItsColoursLastUntilTheNextQuestion() {
        var viewer = bo.press(lostOnTheSecondMove(), "Review").message();
        bo.press(viewer, "Previous");
        assertKeepsTheAnswer(viewer);
        bo.press(viewer, "Next mistake");

        bo.press(viewer, "Show me");
        assertThat(viewer.text())
                .contains("# ❌🔻🔻\n# 🔻🟨🔻\n# 🔻🔻🔻", "If ⭕ plays there", "5 (centre) would have kept it");
        assertThat(viewer.cells())
                .map(Button::emoji)
                .containsExactly("❌", "🔻", "🔻", "🔻", "🟨", "🔻", "🔻", "🔻", "🔻");

        bo.press(viewer, "Next");
        assertThat(viewer.text()).contains("Move 2 of 7", "If ❌ plays there", "💚");
        bo.press(viewer, "Previous");
        assertKeepsTheAnswer(viewer);
        bo.press(viewer, "Next");
        assertThat(viewer.text()).contains("That lost the game").doesNotContain("would have kept", "💚");
    }

    @Test
    void aLoserWhoWasLetOffStartsAtTheLastMistakeAndGoesRoundToTheOthers() {
        var viewer =
                ada.press(duel(ada, bo, channel, 1, 2, 3, 4, 5, 6, 7), "Review").message();
        assertThat(viewer.text()).contains("Moves to look at: 2, 3, 4", "on move 4", "That lost the game");

        ada.press(viewer, "Next mistake");
        assertThat(viewer.text()).contains("on move 2", "threw away the draw").doesNotContain("lost the game");
        ada.press(viewer, "Next mistake");
        assertThat(viewer.text()).contains("on move 3", "threw away a win", "Find a better move for ❌");
    }

    @Test
    void aResignationInAHeldPositionBlamesNoMove() {
        var game = duel(ada, bo, channel, 1, 5, 9);
        resign(bo, game);

        assertThat(bo.press(game, "Review").text())
                .contains("No move lost the game: " + bo.mention(), "Move 3 of 3", "it is a draw")
                .doesNotContain("Find a better");
    }

    @Test
    void betweenMembersAnEdgeOfVanishingIsNoOpeningToTry() {
        var game = duelOn(Variant.VANISHING, ada, bo, channel);
        playInTurn(game, ada, bo, 1, 4, 2, 5, 3);
        var viewer = ada.press(game, "Review").message();
        ada.press(viewer, "First");
        ada.press(viewer, "Show me");

        assertThat(viewer.openCells()).containsExactly(1, 3, 5, 7, 9);
        assertThat(viewer.text()).contains("# 🟨⬜🟨\n# ⬜🟨⬜\n# 🟨⬜🟨");
        assertThat(told(ada.click(viewer, viewer.cell(2))).text()).contains("centre or a corner");
    }

    @ParameterizedTest
    @EnumSource
    void onEveryBoardTheCellsThatShowMeRatesBestArePraised(Variant board) {
        var game = duelOn(board, ada, bo, channel);
        replay(wonAtRandom(board), game, ada, bo);
        var viewer = told(bo.press(game, "Review"));
        eventually(() -> assertThat(viewer.text()).contains("lost the game", "Find a better move"));

        bo.press(viewer, "Show me");
        if (viewer.text().contains("Free move")) {
            bo.play(viewer, best(viewer));
        }
        bo.play(viewer, best(viewer));

        assertThat(viewer.text()).contains("Well found");
        assertThat(viewer.components()).isLessThanOrEqualTo(40);
    }

    @Test
    void onAFreeMoveOfUltimateATryTakesABoardAndThenACell() {
        var game = duelOn(Variant.ULTIMATE, ada, bo, channel);
        replay(History.of(Variant.ULTIMATE, List.of(40)), game, ada, bo);
        bo.press(game, "Abort");
        var viewer = told(bo.press(game, "Review"));
        eventually(() -> assertThat(viewer.text()).contains(" of 1"));
        bo.press(viewer, "First");

        bo.play(viewer, 3);
        assertThat(viewer.text()).contains("Choose a cell in board 3");
        bo.play(viewer, 7);
        assertThat(viewer.text()).contains("You tried 3/7", "played 7/", "Estimate, not proven");
        assertThat(viewer.marks()).isEqualTo(2);
        bo.press(viewer, "Other board");
        assertThat(viewer.text()).contains("Free move");
        assertThat(viewer.marks()).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "review-try:%d:1:0, cannot be played",
        "review-try:%d:1:999999999, cannot be played",
        "review-try:%d:7:5, cannot be played",
        "review-try:%d:8:5, know that button",
        "review-board:%d:1:4, cannot be played",
        "review-board-coloured:%d:999999999:0, know that button",
        "review-try:1:1:4, no record"
    })
    void aButtonThatNoReviewHasIsRefused(String id, String answer) {
        var viewer = bo.press(lostOnTheSecondMove(), "Review").message();
        long match = ButtonId.parse(viewer.cell(5).id()).orElseThrow().subject();

        assertThat(told(bo.click(viewer, viewer.cell(5).withId("1:" + id.formatted(match))))
                        .text())
                .contains(answer);
        assertThat(viewer.text()).contains("Find a better move");
    }

    @Test
    void theViewerStopsAtBothEnds() {
        var game = lostOnTheSecondMove();
        var viewer = ada.press(game, "Review").message();

        ada.press(viewer, "Last");
        assertThat(viewer.grid()).isEqualTo(game.board());
        assertThat(viewer.controls()).containsExactly("Previous", "First", "Next mistake");

        ada.press(viewer, "First");
        assertThat(viewer.grid()).isEqualTo(EMPTY);
        assertThat(viewer.controls()).containsExactly("Next", "Show me", "Last", "Next mistake");
    }

    @Test
    void anOpenViewerAndAnOldBoardBothWorkAfterARestart() {
        var game = lostOnTheSecondMove();
        var viewer = ada.press(game, "Review").message();
        ada.press(viewer, "Last");

        BOT.restart();
        ada.press(viewer, "Previous");

        assertThat(viewer.text()).contains("Move 6 of 7");
        ada.play(viewer, 3);
        assertThat(viewer.text()).contains("You tried 3", "❌ wins");
        assertThat(bo.press(game, "Review").text()).contains("Moves to look at: 2");
    }

    @Test
    void anOnlookerMayReviewAGameThatNobodySpoiled() {
        var game = duel(ada, bo, channel, 1, 5, 2, 3, 7, 4, 6, 8, 9);

        assertThat(discord.member("cy").press(game, "Review").text())
                .contains("No move gave anything away", "Move 9 of 9");
    }

    private Message lostOnTheSecondMove() {
        return duel(ada, bo, channel, 1, 2, 5, 9, 7, 4, 3);
    }

    private static void assertKeepsTheAnswer(Message viewer) {
        assertThat(viewer.toString()).doesNotContain("centre", "💚", "🟨", "🔻");
    }

    /** The number of the first button in the best colour that there is. */
    private static int best(Message viewer) {
        return Stream.of("💚", "🟨")
                .flatMap(colour -> viewer.openCells().stream()
                        .filter(cell -> viewer.cell(cell).emoji().equals(colour)))
                .findFirst()
                .orElseThrow();
    }

    private static History wonAtRandom(Variant board) {
        return Stream.iterate(1, seed -> seed + 1)
                .map(seed -> randomGame(board, new Random(seed)))
                .filter(game -> game.position().win().isPresent()
                        && board.start().isFair(game.cells().get(0)))
                .findFirst()
                .orElseThrow();
    }
}
