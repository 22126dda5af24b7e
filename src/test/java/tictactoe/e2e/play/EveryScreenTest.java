package tictactoe.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.duelOn;
import static tictactoe.e2e.Scenes.moderate;
import static tictactoe.e2e.Scenes.pair;
import static tictactoe.e2e.Scenes.playOut;
import static tictactoe.e2e.Scenes.puzzle;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.e2e.Scenes.tournament;
import static tictactoe.standin.Patience.eventually;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tictactoe.e2e.RunningBot;
import tictactoe.feature.puzzle.PuzzleCalendar;
import tictactoe.platform.discord.ButtonId;
import tictactoe.rules.Variant;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

/**
 * Walks from each kind of message through whatever buttons it finds, so a new screen is covered with no work here. The
 * marks are as long as Discord allows. The stand-in also refuses whatever passes a limit between two steps.
 */
class EveryScreenTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private static final int MOST_COMPONENTS = 40;
    private static final int MOST_CHARACTERS = 4000;
    /** On one kind of screen. That is enough tries to use up a puzzle's, or a run's. */
    private static final int PRESSES_OF_A_CELL = 4;

    /** A button on one kind of screen, which is known by the controls that it offers. Cells have no label. */
    private record Step(List<String> controls, int cells, String action, String label) {}

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");
    private final Map<Step, Integer> taken = new HashMap<>();
    private final Set<String> pressed = new HashSet<>();
    private final Random random = new Random(1);

    @BeforeEach
    void chooseTheLongestMarks() {
        moderate(
                bo,
                guild.channel(),
                "marks",
                Map.of(
                        "x",
                        "<a:" + "x".repeat(32) + ":1234567890123456781>",
                        "o",
                        "<a:" + "o".repeat(32) + ":1234567890123456782>"));
    }

    @ParameterizedTest
    @EnumSource
    void everyScreenOfABoardFits(Variant board) {
        var solo = botGame(ada, guild.channel(), "medium", board);
        playToTheEnd(solo, ada, ada);
        walk(solo, ada);
        var live = botGame(ada, guild.channel(), "medium", board);
        move(live, ada, ada);
        walk(live, ada);

        var unseen = told(ada.command(guild.channel(), "tictactoe")
                .with("private", true)
                .with("board", board.id())
                .send());
        playToTheEnd(unseen, ada, ada);
        walk(unseen, ada);

        var duel = duelOn(board, ada, bo, guild.channel());
        playToTheEnd(duel, ada, bo);
        walk(duel, ada);

        var standings = tournament(ada, guild.channel(), board);
        var paired = pair(ada, bo, standings);
        playToTheEnd(paired, ada, bo);
        walk(paired, ada);
        walk(standings, ada);

        walk(
                ada.command(guild.channel(), "watch")
                        .with("x", "random")
                        .with("o", "win-block")
                        .with("board", board.id())
                        .send()
                        .message(),
                ada);

        var panel = told(ada.press(solo, "New game"));
        assertThat(panel.chosen()).startsWith(board.id());
        assertFits(panel);
        assertThat(actionsTaken())
                .contains(
                        "cell", "hint", "undo", "resign", "rematch", "review", "share-game", "next-game", "watch-step")
                .containsAnyOf("harder", "easier");
    }

    @Test
    void everyScreenOfAWeeksPuzzlesFits() {
        for (int day = 0; day < 7; day++) {
            BOT.clock().advance(Duration.ofDays(1));
            var solver = discord.member("solver");
            var solved = puzzle(solver, guild.channel());
            playOut(solver, solved, PuzzleCalendar.dayOf(BOT.clock().instant()));
            walk(solved, solver);

            var guesser = discord.member("guesser");
            walk(puzzle(guesser, guild.channel()), guesser);
        }
        assertThat(actionsTaken()).contains("try-again", "share-puzzle");
    }

    @Test
    void everyScreenBehindTheOtherCommandsFits() {
        for (var board : Variant.values()) {
            playToTheEnd(botGame(ada, guild.channel(), "easy", board), ada, ada);
        }
        for (var command : List.of("help", "difficulty", "stats", "leaderboard")) {
            walk(told(ada.command(guild.channel(), command).send()), ada);
        }
        walk(told(ada.press(told(ada.command(guild.channel(), "help").send()), "New game")), ada);
        assertThat(actionsTaken()).contains("commands", "share-stats", "play-bot", "daily-puzzle");
    }

    /** Depth first. A button that the message has lost meanwhile is still pressed, as on a slow phone. */
    private void walk(Message screen, Member member) {
        assertFits(screen);
        var controls = screen.controls();
        int cells = screen.cells().size();
        var buttons = new ArrayList<>(screen.pressable());
        // These end what the others need, so they come last.
        buttons.sort(
                Comparator.comparing(button -> Set.of("Abort", "Resign", "End").contains(button.label())));
        for (var button : buttons) {
            var step = new Step(
                    controls, cells, ButtonId.parse(button.id()).orElseThrow().action(), button.label());
            // The panel is the same from everywhere, and is walked once.
            // A second press of the very same button would be taken for a double click.
            if (!step.action().equals("new-game")
                    && pressed.add(screen.id() + button.id())
                    && taken.merge(step, 1, Integer::sum) <= (button.label().isEmpty() ? PRESSES_OF_A_CELL : 1)) {
                walk(member.click(screen, button).message(), member);
            }
        }
    }

    private void playToTheEnd(Message game, Member one, Member other) {
        while (!game.openCells().isEmpty()) {
            move(game, one, other);
        }
    }

    /** On Ultimate it may only choose a board. */
    private void move(Message game, Member one, Member other) {
        var open = game.openCells();
        (game.text().contains("Your move, " + one.mention()) ? one : other)
                .play(game, open.get(random.nextInt(open.size())));
        assertFits(game);
    }

    private static void assertFits(Message screen) {
        eventually(() -> assertThat(screen.text()).isNotEmpty().doesNotContain("is thinking"));
        assertThat(screen.components()).as("the components of:%n%s", screen).isLessThanOrEqualTo(MOST_COMPONENTS);
        assertThat(screen.text()).hasSizeLessThanOrEqualTo(MOST_CHARACTERS);
    }

    private List<String> actionsTaken() {
        return taken.keySet().stream().map(Step::action).toList();
    }
}
