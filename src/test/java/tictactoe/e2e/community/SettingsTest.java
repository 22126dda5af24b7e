package tictactoe.e2e.community;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.EMPTY;
import static tictactoe.e2e.Scenes.assertOver;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.moderate;
import static tictactoe.e2e.Scenes.openChallenge;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.e2e.Scenes.stats;
import static tictactoe.standin.Patience.eventually;

import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;

class SettingsTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");
    private final Member cy = discord.member("cy");
    private final Member mod = discord.member("mod");

    @ParameterizedTest
    @ValueSource(strings = {"show", "reset", "limits", "end-games"})
    void theBotItselfAsksForManageGuild(String subcommand) {
        botGame(bo, channel);

        assertThat(assertRefused(channel, ada.command(channel, "settings " + subcommand)::send)
                        .text())
                .contains("Manage Server");
    }

    @Test
    void anOrdinaryMemberChangesNothing() {
        var before = shown();

        assertRefused(channel, ada.command(channel, "settings difficulty").with("level", "easy")::send);

        assertThat(shown()).isEqualTo(before);
    }

    @Test
    void everySettingIsShownOutlivesARestartAndStaysOnItsGuild() {
        var defaults = shown();
        var role = guild.role();
        changeEverything(role);
        var changed = shown();

        BOT.restart();

        assertThat(changed)
                .contains(
                        "**Bot's level:** hard",
                        "**Language:** en",
                        "**Marks:** 🐱 🐶",
                        "denied: " + channel.mention(),
                        "allowed: <@&" + role.id() + ">",
                        "**Games in one channel:** 7",
                        "**Wait between starts:** 30 s",
                        "**Time for a move:** 45 s");
        assertThat(shown()).isEqualTo(changed);
        assertThat(moderate(mod, discord.guild().channel(), "show", Map.of()).text())
                .isEqualTo(defaults);
    }

    @Test
    void resetGoesBackToTheHostsDefaults() {
        var defaults = shown();
        changeEverything(guild.role());

        mod.as(Member.Standing.MANAGER).press(moderate(mod, channel, "reset", Map.of()), "Confirm");

        assertThat(botGame(ada, channel).text()).contains("medium", "❌");
        BOT.restart();
        assertThat(shown()).isEqualTo(defaults);
    }

    @Test
    void resetSaysWhatGoesAndWhatStaysAndWaitsForAModeratorsConfirmation() {
        var daily = guild.channel();
        changeEverything(guild.role());
        daily.postedAfter(() -> moderate(mod, channel, "puzzle", Map.of("channel", daily)));
        var before = shown();

        var question = moderate(mod, channel, "reset", Map.of());

        assertThat(question.text())
                .contains("hard", "🐱 🐶", channel.mention(), daily.mention(), "45 s")
                .contains("daily puzzle is no longer posted", "Denied members stay denied");
        assertThat(assertRefused(channel, () -> mod.press(question, "Confirm")).text())
                .contains("Manage Server");
        assertThat(shown()).isEqualTo(before);

        BOT.restart();
        mod.as(Member.Standing.MANAGER).press(question, "Confirm");

        assertThat(question.text()).contains("defaults again");
        assertThat(question.controls()).isEmpty();
        assertThat(shown()).doesNotContain("hard", daily.mention());
    }

    @Test
    void aMoveTimeoutIsShownAsACapUntilZeroLiftsIt() {
        moderate(mod, channel, "limits", Map.of("games-per-channel", 7));
        var uncapped = shown();
        assertThat(uncapped).doesNotContain("caps");

        moderate(mod, channel, "limits", Map.of("move-timeout", 300));
        assertThat(shown()).contains("caps the clocks", "move-timeout:0");
        assertRefused(channel, ada.command(channel, "tictactoe").with("clock", "1h")::send);

        moderate(mod, channel, "limits", Map.of("move-timeout", 0));
        assertThat(shown()).isEqualTo(uncapped);
        posted(ada.command(channel, "tictactoe").with("clock", "1h").send());
    }

    @Test
    void theGuildsLevelAppliesToMembersWhoChoseNone() {
        bo.command(channel, "difficulty").with("level", "easy").send();

        moderate(mod, channel, "difficulty", Map.of("level", "hard"));

        assertThat(botGame(ada, channel).text()).contains("hard");
        assertThat(botGame(bo, channel).text()).contains("easy");
    }

    @Test
    void aFullChannelSaysWhenItsNextClockRunsOut() {
        moderate(mod, channel, "limits", Map.of("games-per-channel", 1));
        botGame(ada, channel);

        assertThat(assertRefused(channel, bo.command(channel, "tictactoe")::send)
                        .text())
                .contains("(1)", "<t:" + BOT.clock().instant().plusSeconds(300).getEpochSecond() + ":R>");
    }

    @Test
    void theGuildsMoveTimeoutEndsAGame() {
        moderate(mod, channel, "limits", Map.of("move-timeout", 10));
        var game = duel(ada, bo, channel, 1, 5);

        BOT.letTimePass(Duration.ofSeconds(11));

        eventually(() -> assertOver(game));
    }

    @Test
    void oneLimitOutOfRangeIsNamedAndSavesNoneOfThem() {
        var before = shown();

        var refusal = moderate(mod, channel, "limits", Map.of("games-per-channel", 3, "move-timeout", -1));

        assertThat(refusal.text()).contains("`move-timeout` must be from 0");
        assertThat(shown()).isEqualTo(before);
    }

    @Test
    void endGamesVoidsThisChannelsGamesAndChallengesOnly() {
        var game = duel(ada, bo, channel, 1, 5);
        var waiting = openChallenge(cy, channel);
        var elsewhere = botGame(ada, guild.channel(), "unbeatable");

        assertThat(moderate(mod, channel, "end-games", Map.of()).text()).contains("2");

        eventually(() -> assertOver(game));
        eventually(() -> assertThat(waiting.controls()).isEmpty());
        assertThat(stats(ada, channel)).contains("No finished games");
        assertThat(duel(bo, ada, channel).board()).isEqualTo(EMPTY);
        ada.play(elsewhere, 1);
        assertThat(elsewhere.board()).isEqualTo("x...o....");
    }

    private void changeEverything(Guild.Role role) {
        moderate(mod, channel, "difficulty", Map.of("level", "hard"));
        moderate(mod, channel, "language", Map.of("code", "en"));
        moderate(mod, channel, "marks", Map.of("x", "🐱", "o", "🐶"));
        moderate(mod, channel, "channel", Map.of("channel", channel, "allow", false));
        moderate(mod, channel, "role", Map.of("role", role, "allow", true));
        moderate(mod, channel, "limits", Map.of("games-per-channel", 7, "cooldown", 30, "move-timeout", 45));
    }

    private String shown() {
        return moderate(mod, channel, "show", Map.of()).text();
    }
}
