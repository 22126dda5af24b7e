package tictactoe.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.moderate;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.standin.Patience.eventually;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.common.Named;
import tictactoe.e2e.RunningBot;
import tictactoe.lineup.Engines;
import tictactoe.lineup.Level;
import tictactoe.lineup.Rung;
import tictactoe.rules.Variant;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;
import tictactoe.standin.MenuEntry;
import tictactoe.standin.Message;
import tictactoe.text.Languages;

class NextGameTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    @Test
    void aLossOffersAnEasierGameWhoseRungSticks() {
        var lost = lostGame("unbeatable");
        assertThat(lost.controls()).containsExactly("Rematch", "Easier", "Review", "New game");

        var next = posted(ada.press(lost, "Easier"));

        var belowTheTop = (Rung.countOn(Variant.DEFAULT) - 1) + " of ";
        assertThat(next.text()).contains(belowTheTop);
        assertThat(botGame(ada, guild.channel()).text()).contains(belowTheTop);
    }

    @Test
    void aDrawOffersAHarderGame() {
        var drawn = endedWithoutLoss("medium");

        assertThat(posted(ada.press(drawn, "Harder")).text())
                .contains((Rung.of(Level.MEDIUM, Variant.DEFAULT).number() + 1) + " of ");
    }

    @Test
    void thereIsNothingEasierThanEasyOrHarderThanTheTop() {
        assertThat(lostGame("easy").controls()).containsExactly("Rematch", "Review", "New game");
        assertThat(endedWithoutLoss("unbeatable").controls()).containsExactly("Rematch", "Review", "New game");
    }

    @Test
    void aBystanderCannotTakeTheNextLevel() {
        var lost = lostGame("hard");

        assertRefused(channel, () -> bo.press(lost, "Easier"));
    }

    @Test
    void aRematchFollowsALevelThatWasSetSince() {
        var lost = lostGame("unbeatable");
        ada.command(channel, "difficulty").with("level", "easy").send();

        assertThat(posted(ada.press(lost, "Rematch")).text()).contains("easy").doesNotContain("unbeatable");
    }

    @Test
    void thePanelKeepsBothChoicesAcrossARestart() {
        var panel = panel();
        ada.pick(panel, "4x4");
        ada.pick(panel, "easy");
        BOT.restart();

        var game = posted(ada.press(panel, "Play the bot"));

        assertThat(game.cells()).hasSize(16);
        assertThat(game.text()).contains("easy");
    }

    @Test
    void pickingAMemberChallengesThem() {
        var panel = panel();
        ada.pick(panel, "misere");

        var challenge = posted(ada.pick(panel, bo));

        assertThat(challenge.pinged()).containsExactly(bo.mention());
        assertThat(challenge.text()).contains("misere");
    }

    @Test
    void thePanelRefusesWhatTheCommandRefuses() {
        var panel = panel();
        assertThat(assertRefused(channel, () -> ada.pick(panel, ada)).text()).contains("yourself");

        moderate(bo, channel, "channel", Map.of("channel", channel, "allow", false));

        for (var label : List.of("Play the bot", "Open challenge", "Tournament")) {
            assertThat(assertRefused(channel, () -> ada.press(panel, label)).text())
                    .contains("this channel");
        }
    }

    @Test
    void thePanelOffersOnlyWhatThePlaceAllows() {
        assertThat(panel().controls())
                .containsExactly(
                        "Play the bot",
                        "Play privately",
                        "Open challenge",
                        "My games",
                        "Daily puzzle",
                        "Puzzle run",
                        "Tournament");

        var help = ada.command(discord.dmWithBot(), "help").send().message();

        assertThat(ada.press(help, "New game").message().controls())
                .containsExactly("Play the bot", "My games", "Daily puzzle", "Puzzle run");
    }

    @Test
    void anyoneCanOpenThePanelFromAFinishedBoard() {
        var lost = lostGame("hard");

        assertThat(told(bo.press(lost, "New game")).controls()).contains("Play the bot");
    }

    private Message panel() {
        return told(ada.press(told(ada.command(channel, "help").send()), "New game"));
    }

    private Message lostGame(String level) {
        var game = botGame(ada, channel, level);
        ada.play(game, 5);
        ada.press(game, "Resign");
        return game;
    }

    private Message endedWithoutLoss(String level) {
        var exact = Engines.forEndings().of(Level.UNBEATABLE, Variant.DEFAULT);
        var game = botGame(ada, channel, level);
        var position = Variant.DEFAULT.start();
        while (!game.openCells().isEmpty()) {
            int cell = exact.consider(position).cells().get(0);
            ada.play(game, cell + 1);
            position = position.play(cell);
            for (int reply : position.moves()) {
                position = game.board().charAt(reply) == 'o' ? position.play(reply) : position;
            }
        }
        return game;
    }

    @Test
    void thePanelOpensOnTheMembersOwnLastBoardUntilTheyAreForgotten() {
        var game = botGame(ada, channel, "easy", Variant.FIVE);
        ada.press(game, "Abort");
        bo.press(botGame(bo, channel, "easy", Variant.MISERE), "Abort");

        assertThat(panel().chosen()).containsExactly("5x5", "medium", "usual");
        assertThat(told(bo.press(game, "New game")).chosen()).startsWith("misere");

        ada.press(told(ada.command(channel, "preferences forget").send()), "Confirm");
        eventually(() -> assertThat(panel().chosen()).startsWith("3x3"));
    }

    @Test
    void thePanelsClockHoldsForWhateverItStarts() {
        var panel = panel();
        ada.pick(panel, "30s");
        ada.pick(panel, "4x4");
        ada.pick(panel, "easy");

        assertThat(panel.chosen()).containsExactly("4x4", "easy", "30s");
        assertThat(posted(ada.press(panel, "Play the bot")).text())
                .contains("ends")
                .doesNotContain("put aside");
        assertThat(posted(ada.press(panel, "Tournament")).text()).contains("30 s a move");
        var challenge = posted(ada.pick(panel, bo));
        assertThat(challenge.text()).contains("30 s a move");

        ada.press(challenge, "Withdraw");
        ada.pick(panel, "usual");
        assertThat(posted(ada.press(panel, "Open challenge")).text()).contains("5 min a move");
    }

    @Test
    void thePanelOffersNoClockThatTheServerWouldRefuse() {
        var panel = panel();
        ada.pick(panel, "1h");
        moderate(bo, channel, "limits", Map.of("move-timeout", 600));
        ada.pick(panel, "4x4");

        assertThat(panel.entries()).extracting(MenuEntry::value).endsWith("usual", "30s", "5m");
        assertThat(panel.chosen()).endsWith("usual");
    }

    /** Discord takes 100 characters, but a phone shows about half as many. */
    @Test
    void inEveryLanguageThePanelNamesTheBoardsAndCutsNoEntry() {
        for (var code : Languages.bundled().codes()) {
            var words = Languages.bundled().find(code).orElseThrow();
            var member = discord.member(code);
            member.command(channel, "preferences language").with("code", code).send();
            var panel = told(member.press(told(member.command(channel, "help").send()), words.say("button.new-game")));
            var entries = new ArrayList<>(panel.entries());
            member.pick(panel, "ultimate");
            entries.addAll(panel.entries());

            assertThat(entries)
                    .extracting(MenuEntry::label)
                    .contains(words.say("variant.vanishing"))
                    .allMatch(label -> label.length() <= 34);
            assertThat(entries)
                    .extracting(MenuEntry::description)
                    .contains(words.say("level.unbeatable.meaning"), words.say("level.strongest.meaning"))
                    .allMatch(text -> text.length() <= 50);
            assertThat(panel.entries())
                    .filteredOn(
                            entry -> Named.find(Variant.class, entry.value()).isPresent()
                                    || Named.find(Level.class, entry.value()).isPresent())
                    .extracting(MenuEntry::description)
                    .doesNotContain("");
            assertThat(words.say("variant.vanishing").equals("vanishing")).isEqualTo(code.equals("en"));
        }
    }
}
