package tictactoe.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.beat;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.challenge;
import static tictactoe.e2e.Scenes.duelOn;
import static tictactoe.e2e.Scenes.playInTurn;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.e2e.Scenes.replay;
import static tictactoe.rules.Positions.randomGame;
import static tictactoe.standin.Patience.eventually;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import tictactoe.e2e.RunningBot;
import tictactoe.feature.records.RecordsFixture;
import tictactoe.lineup.Level;
import tictactoe.rules.History;
import tictactoe.rules.Mark;
import tictactoe.rules.Variant;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Faults;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

/** What works on 3x3 works on every board. */
class BoardsTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot(Map.of("TICTACTOE_THINK_TIME", "5ms"));

    private final Discord discord = BOT.discord();
    private final Channel channel = discord.guild().channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    static Stream<Arguments> boardsAndLevels() {
        return Stream.of(Variant.values())
                .flatMap(board -> Stream.of(Level.values()).map(level -> Arguments.of(board, level)));
    }

    @ParameterizedTest
    @MethodSource("boardsAndLevels")
    void theBotPlaysAGameOut(Variant board, Level level) {
        var game = botGame(ada, channel, level.id(), board);

        while (!game.openCells().isEmpty()) {
            moveAndAwaitTheAnswer(game);
        }

        assertThat(game.text()).containsAnyOf("wins**", "It's a draw");
        boolean climbs = level != Level.UNBEATABLE && game.text().contains("**" + ada.mention());
        assertThat(game.controls())
                .startsWith(climbs ? "Harder" : "Rematch")
                .contains("Rematch")
                .endsWith("Review", "New game");
    }

    @ParameterizedTest
    @EnumSource
    void membersPlayAGameOutAndAnyoneReviewsIt(Variant board) {
        var moves = Stream.iterate(1, seed -> seed + 1)
                .map(seed -> randomGame(board, new Random(seed)))
                .filter(random -> random.position().win().isPresent()
                        && board.start().isFair(random.cells().get(0)))
                .findFirst()
                .orElseThrow();
        var game = duelOn(board, ada, bo, channel);

        replay(moves, game, ada, bo);
        var review = discord.member("cy").press(game, "Review");

        assertThat(game.text())
                .contains("**" + (moves.position().win().orElseThrow().winner() == Mark.X ? ada : bo).mention());
        assertThat(review.isPrivate()).isTrue();
        eventually(() -> assertThat(review.text()).contains("of " + moves.length()));
        assertThat(review.text().contains("estimates")).isEqualTo(board == Variant.ULTIMATE);
    }

    @ParameterizedTest
    @EnumSource
    void aHintComesInPrivateAndPlacesNothing(Variant board) {
        var game = botGame(ada, channel, "easy", board);
        moveAndAwaitTheAnswer(game);

        var hint = ada.press(game, "Hint");

        assertThat(hint.isPrivate()).isTrue();
        eventually(() -> assertThat(hint.text()).startsWith("Try "));
        eventually(() -> assertThat(game.text()).contains("assisted"));
        assertThat(game.marks()).isEqualTo(2);
    }

    @ParameterizedTest
    @EnumSource
    void undoTakesBackTheMoveAndItsAnswer(Variant board) {
        var game = botGame(ada, channel, "hard", board);
        moveAndAwaitTheAnswer(game);
        assertThat(game.marks()).isEqualTo(2);

        ada.press(game, "Undo");

        assertThat(game.marks()).isZero();
    }

    @ParameterizedTest
    @EnumSource(names = {"FOUR", "FIVE", "ULTIMATE"})
    void aRematchKeepsTheBoardAndTheBotOpens(Variant board) {
        var first = botGame(ada, channel, "unbeatable", board);
        ada.press(first, "Abort");

        var second = channel.postedAfter(() -> ada.press(first, "Rematch"));

        eventually(() -> assertThat(second.marks()).isOne());
        assertThat(second.text()).contains(board.id());
        assertThat(second.cells()).hasSameSizeAs(first.cells());
    }

    @ParameterizedTest
    @CsvSource({"4x4, perfect", "5x5, line-count", "ultimate, mcts"})
    void enginesAreWatchedToTheEnd(String board, String engine) {
        var viewer = ada.command(channel, "watch")
                .with("x", engine)
                .with("o", "random")
                .with("board", board)
                .send()
                .message();
        eventually(() -> assertThat(viewer.marks()).isOne());

        ada.press(viewer, "Last");

        assertThat(viewer.text()).containsAnyOf("wins**", "It's a draw");
    }

    @ParameterizedTest
    @CsvSource({"4x4, minimax, small enough", "ultimate, perfect, try `mcts`", "3x3, mcts, try `perfect`"})
    void anEngineIsRefusedABoardThatItDoesNotPlay(String board, String engine, String why) {
        var play = ada.command(channel, "tictactoe").with("engine", engine).with("board", board);
        var watch = ada.command(channel, "watch")
                .with("x", "random")
                .with("o", engine)
                .with("board", board);

        assertThat(assertRefused(channel, play::send).text()).contains(engine, board, why);
        assertThat(assertRefused(channel, watch::send).text()).contains(engine, board, why);
    }

    @Test
    void theMembersMoveShowsAtOnceAndTheBotsFollowsEvenAfterARestart() {
        BOT.restartWith(Map.of("TICTACTOE_THINK_TIME", "10s"));
        var game = botGame(ada, channel, "unbeatable", Variant.ULTIMATE);
        ada.play(game, 5);
        ada.play(game, 1);
        assertThat(game.marks()).isOne();
        assertThat(game.text()).contains("is thinking");
        assertRefused(channel, () -> ada.play(game, game.openCells().get(0)));

        BOT.restart();
        BOT.letTimePass(Duration.ofSeconds(4));

        eventually(() -> assertThat(game.marks()).isEqualTo(2));
        assertThat(game.text()).contains("Your move");
    }

    @Test
    void aGridWithNoLineLeftIsDrawnAtOnce() {
        var game = duelOn(Variant.FOUR, ada, bo, channel);

        assertThat(game.text()).contains("Four in a line wins.");

        playInTurn(game, ada, bo, 8, 10, 11, 16, 13, 7, 2, 1);

        assertThat(game.text()).contains("Neither side can still make a line").doesNotContain("Series");
        assertThat(ada.press(game, "Review").isPrivate()).isTrue();
    }

    @Test
    void vanishingBarsTheEdgeBetweenMembersAndSaysWhatGoesNext() {
        var game = duelOn(Variant.VANISHING, ada, bo, channel);
        assertThat(game.text()).contains("may not open on an edge");
        assertThat(game.openCells()).containsExactly(1, 3, 5, 7, 9);
        assertThat(assertRefused(channel, () -> ada.click(game, game.cell(2))).text())
                .contains("centre or a corner");

        playInTurn(game, ada, bo, 1, 4, 2, 5, 9, 7);
        assertThat(game.text()).contains("Next to go: ❌ top left · ⭕ left");
        ada.play(game, 3);

        assertThat(game.board()).isEqualTo(".xxoo.o.x");
        assertThat(game.controls()).contains("Resign");
    }

    @Test
    void theTopLevelOnVanishingIsPerfectAndCostsOneCallAMove() {
        var game = posted(ada.command(channel, "tictactoe")
                .with("board", "vanishing")
                .with("difficulty", "unbeatable")
                .with("first", "opponent")
                .send());
        assertThat(game.text()).contains("perfect", "it forces a win in 7 moves");
        long before = discord.rest().count(Faults.TOKEN_EDIT);

        ada.play(game, game.openCells().get(0));

        assertThat(game.marks()).isEqualTo(3);
        assertThat(discord.rest().count(Faults.TOKEN_EDIT)).isEqualTo(before);
    }

    @Test
    void ultimateHasTwoColoursMarksTheLastMoveAndQuietensAWonBoard() {
        var game = duelOn(Variant.ULTIMATE, ada, bo, channel);

        replay(History.of(Variant.ULTIMATE, List.of(36, 1, 9, 4, 40, 43, 63, 7, 64)), game, ada, bo);

        assertThat(game.text()).contains("⬛⬛⬛", "⬛🔵⬛", "❌🟥⬜").doesNotContain("⭕");
    }

    @Test
    void aChallengeGivesItsRuleItsClockAndWhetherItIsRated() {
        var rated = ada.command(channel, "tictactoe")
                .with("opponent", bo)
                .with("board", "vanishing")
                .send();

        assertThat(rated.text()).contains("Rated · 5 min a move", "lifts your oldest");
        assertThat(challenge(ada, bo, discord.groupDm()).text()).contains("Not rated", "Three in a line wins.");
    }

    @Test
    void aChallengePastTheDaysLimitSaysThatItIsNotRated() {
        IntStream.range(0, RecordsFixture.PAIR_GAMES_A_DAY).forEach(game -> beat(ada, bo, channel));

        assertThat(challenge(bo, ada, channel).text()).contains("Not rated");
    }

    private void moveAndAwaitTheAnswer(Message game) {
        if (game.text().contains("Free move")) {
            ada.play(game, game.openCells().get(0));
        }
        var before = game.text();
        ada.play(game, game.openCells().get(0));
        eventually(() -> assertThat(game.text()).isNotEqualTo(before).doesNotContain("is thinking"));
    }
}
