package tictactoe.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.TOO_LONG;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.lineWith;
import static tictactoe.e2e.Scenes.moderate;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.e2e.Scenes.stats;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.standin.Patience.eventually;

import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.engine.Engine;
import tictactoe.lineup.Engines;
import tictactoe.lineup.Level;
import tictactoe.lineup.Rung;
import tictactoe.rules.Variant;
import tictactoe.standin.Button;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;
import tictactoe.standin.MenuEntry;
import tictactoe.standin.Message;

class LadderTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private static final Engine EXACT = Engines.forEndings().of(Level.UNBEATABLE, Variant.DEFAULT);
    private static final int TOP = Rung.countOn(Variant.DEFAULT);

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");
    private final Random random = new Random(1);

    @Test
    void aBoardShowsTheFaceThePlaceAndAnyName() {
        Rung medium = Rung.of(Level.MEDIUM, Variant.FIVE);
        assertThat(botGame(ada, channel, "medium", Variant.FIVE).text())
                .contains("vs " + medium.face(), medium.number() + " of " + Rung.countOn(Variant.FIVE) + " · medium")
                .doesNotContain("🤖");
        assertThat(posted(bo.command(channel, "tictactoe")
                                .with("engine", "random")
                                .send())
                        .text())
                .contains("🤖");
    }

    @Test
    void aFirstClearingIsMarkedAndLeadsOnToTheNextOpponent() {
        var first = won(1);
        assertThat(first.text()).contains("Rung 1 cleared!", "Next opponent: " + shown(2));
        assertThat(first.controls()).containsExactly("Harder", "Rematch", "Review", "New game");
        assertThat(first.button("Harder"))
                .returns(Button.Colour.BLUE, Button::colour)
                .returns(rung(2).face(), Button::emoji);

        var next = posted(ada.press(first, "Harder"));
        assertThat(next.text()).contains(place(2));
        ada.press(next, "Abort");
        assertThat(won(1).text()).doesNotContain("cleared");
        assertThat(stats(ada, channel)).contains("Highest cleared: " + shown(1));
        assertThat(told(ada.command(channel, "leaderboard")
                                .with("table", "ladder")
                                .send())
                        .text())
                .contains("**1.** " + ada.mention() + " " + rung(1).face(), "Your place: **1**");
    }

    @Test
    void aFinalBoardSaysTheSameWhateverIsClearedLater() {
        var first = won(1);
        var said = first.text();
        won(2);
        BOT.restart();

        posted(ada.press(first, "Rematch"));

        eventually(() -> assertThat(first.controls()).doesNotContain("Rematch"));
        assertThat(first.text()).isEqualTo(said);
    }

    @Test
    void aWinWithAHintSaysThatItClearsNothing() {
        var game = won(() -> {
            var hinted = start(1);
            told(ada.press(hinted, "Hint"));
            return hinted;
        });
        assertThat(game.text()).contains("no rung is cleared").doesNotContain("Next opponent");
        assertThat(stats(ada, channel)).doesNotContain("Highest cleared");
    }

    @Test
    void theTopFallsToADrawOnceTheRungBelowHas() {
        assertThat(playedWell(start(TOP)).text()).contains("once the rung below is cleared");
        won(TOP - 1);
        var drawn = playedWell(start(TOP));
        assertThat(drawn.text()).contains("Top rung cleared!").doesNotContain("Next opponent");
        assertThat(panel().controls()).doesNotContain("Next opponent");
    }

    @Test
    void aRungIsRememberedOnItsBoardUntilDifficultySetsThemAll() {
        int below = Rung.of(Level.HARD, Variant.DEFAULT).number() - 1;
        var lost = botGame(ada, channel, "hard");
        ada.play(lost, 5);
        ada.press(lost, "Resign");
        posted(ada.press(lost, "Easier"));
        BOT.restart();

        assertThat(botGame(ada, guild.channel(), "easy").text()).contains(place(1));
        assertThat(botGame(ada, guild.channel()).text()).contains(place(below));
        assertThat(botGame(bo, channel).text()).contains("medium");
        assertThat(posted(ada.command(guild.channel(), "tictactoe")
                                .with("board", "4x4")
                                .send())
                        .text())
                .contains("medium");
        assertThat(lineWith("**3x3**", told(ada.command(channel, "difficulty").send())))
                .contains(shown(below));

        told(ada.command(channel, "difficulty").with("level", "unbeatable").send());
        assertThat(botGame(ada, guild.channel()).text()).contains(place(TOP));
    }

    @Test
    void rematchAndResumeKeepARungThatHasNoName() {
        var first = start(2);
        ada.play(first, 5);
        BOT.letTimePass(TOO_LONG);
        eventually(() -> assertThat(first.controls()).contains("Resume"));
        var resumed = posted(ada.press(first, "Resume"));
        assertThat(resumed.text()).contains(place(2));
        ada.press(resumed, "Resign");

        var rematch = posted(ada.press(resumed, "Rematch"));
        assertThat(rematch.text()).contains(place(2));
        told(ada.command(channel, "difficulty").with("level", "hard").send());
        eventually(() -> assertThat(rematch.text()).contains("hard · counts as " + place(2)));
    }

    @Test
    void thePanelTicksWhatIsClearedAndLeadsBackToTheNextRung() {
        assertThat(panel().controls()).doesNotContain("Next opponent");
        won(2);
        ada.press(start(TOP), "Abort");

        var panel = panel();
        assertThat(panel.chosen()).contains("unbeatable");
        assertThat(panel.entries())
                .extracting(MenuEntry::label)
                .filteredOn(label -> label.contains("✅"))
                .singleElement()
                .asString()
                .startsWith(shown(2));
        assertThat(posted(ada.press(panel, "Next opponent")).text()).contains(place(3));
        assertThat(botGame(ada, guild.channel()).text()).contains(place(3));
    }

    @Test
    void anotherBoardInThePanelKeepsALevelButNotANumber() {
        ada.press(start(2), "Abort");
        var panel = panel();
        ada.pick(panel, "5x5");
        assertThat(panel.chosen()).startsWith("5x5", "medium");
        ada.pick(panel, "3x3");
        assertThat(panel.chosen()).startsWith("3x3", "2");
        ada.pick(panel, "hard");
        ada.pick(panel, "ultimate");
        assertThat(panel.chosen()).startsWith("ultimate", "hard");
    }

    @Test
    void whoeverPicksNothingGoesOnFollowingTheServersLevel() {
        posted(ada.press(panel(), "Play the bot"));
        moderate(bo, channel, "difficulty", Map.of("level", "hard"));
        assertThat(botGame(ada, guild.channel()).text()).contains("hard");
    }

    @Test
    void aRungThatDoesNotExistIsRefusedByName() {
        var panel = panel();
        var stale = panel.button("Play the bot").withId("1:play-bot:9:0:140");
        assertThat(assertRefused(channel, () -> ada.click(panel, stale)).text())
                .contains("no rung 40", "from 1 to " + TOP);
        assertThat(assertRefused(channel, () -> ada.pick(panel, "1:pick-level:9:0:1", "0"))
                        .text())
                .contains("no rung 0");
    }

    private Message panel() {
        return told(ada.press(told(ada.command(channel, "help").send()), "New game"));
    }

    private Message start(int number) {
        var panel = panel();
        ada.pick(
                panel,
                rung(number).isNamed()
                        ? rung(number).level().id()
                        : rung(number).id());
        return posted(ada.press(panel, "Play the bot"));
    }

    private Message won(int number) {
        return won(() -> start(number));
    }

    /** Every rung below the top slips before long. */
    private Message won(Supplier<Message> start) {
        return Stream.generate(start)
                .limit(200)
                .map(this::playedWell)
                .filter(game -> game.text().contains(ada.mention() + " ❌ wins"))
                .findFirst()
                .orElseThrow();
    }

    private Message playedWell(Message game) {
        var position = Variant.DEFAULT.start();
        while (!game.openCells().isEmpty()) {
            int cell = EXACT.decide(position, random).cell();
            ada.play(game, cell + 1);
            position = position.play(cell);
            for (int reply : position.moves()) {
                position = game.board().charAt(reply) == 'o' ? position.play(reply) : position;
            }
        }
        return game;
    }

    private static String shown(int number) {
        return rung(number).face() + " " + place(number);
    }

    private static String place(int number) {
        return number + " of " + TOP;
    }

    private static Rung rung(int number) {
        return new Rung(Variant.DEFAULT, number);
    }
}
