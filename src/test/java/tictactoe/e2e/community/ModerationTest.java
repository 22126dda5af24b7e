package tictactoe.e2e.community;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.EMPTY;
import static tictactoe.e2e.Scenes.assertOver;
import static tictactoe.e2e.Scenes.assertRefused;
import static tictactoe.e2e.Scenes.beat;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.challenge;
import static tictactoe.e2e.Scenes.moderate;
import static tictactoe.e2e.Scenes.playInTurn;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.standin.Patience.eventually;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;

/** Channels, roles and the cooldown bind whoever starts a game, and never whoever accepts. */
class ModerationTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");
    private final Member cy = discord.member("cy");
    private final Member mod = discord.member("mod");

    @Test
    void outsideTheAllowedChannelsTheRefusalSaysWhereToGo() {
        var games = guild.channel();
        moderate(mod, channel, "channel", Map.of("channel", games, "allow", true));

        assertCannotStart(ada, channel, games.mention());
        assertCannotStart(ada, guild.thread(channel), games.mention());
        assertCanStart(ada, games);
        assertCanStart(ada, guild.thread(games));
    }

    @Test
    void aDeniedChannelAndItsThreadsStayClosedUntilItIsTakenOffTheList() {
        moderate(mod, channel, "channel", Map.of("channel", channel, "allow", false));
        BOT.restart();

        assertCannotStart(ada, channel, "Try another");
        assertCannotStart(ada, guild.thread(channel), "Try another");
        assertCanStart(ada, guild.channel());

        moderate(mod, channel, "channel", Map.of("channel", channel));
        assertCanStart(ada, channel);
    }

    @Test
    void aChallengeCanStillBeAcceptedInAChannelThatWasDeniedSince() {
        var game = challenge(ada, bo, channel);
        moderate(mod, channel, "channel", Map.of("channel", channel, "allow", false));

        bo.press(game, "Accept");
        playInTurn(game, ada, bo, 1, 4, 2, 5, 3);

        assertOver(game);
        assertRefused(channel, () -> ada.press(game, "Rematch"));
    }

    @Test
    void withoutAnAllowedRoleAMemberCanAcceptButNotStart() {
        var players = guild.role();
        moderate(mod, channel, "role", Map.of("role", players, "allow", true));
        var player = ada.withRoles(players);

        assertCannotStart(bo, channel, "<@&" + players.id() + ">");
        var game = beat(player, bo, channel);
        assertRefused(channel, () -> bo.press(game, "Rematch"));
        player.press(game, "Rematch");

        assertThat(posted(bo.press(game, "Rematch")).board()).isEqualTo(EMPTY);
    }

    @Test
    void aDeniedRoleWinsOverAnAllowedOne() {
        var players = guild.role();
        var muted = guild.role();
        moderate(mod, channel, "role", Map.of("role", players, "allow", true));
        moderate(mod, channel, "role", Map.of("role", muted, "allow", false));
        BOT.restart();

        assertCannotStart(ada.withRoles(players, muted), channel, "<@&" + muted.id() + ">");
        assertCanStart(ada.withRoles(players), channel);
    }

    @Test
    void everyMemberHasTheEveryoneRole() {
        moderate(mod, channel, "role", Map.of("role", guild.everyone(), "allow", false));
        assertCannotStart(ada, channel, "cannot start games");

        moderate(mod, channel, "role", Map.of("role", guild.everyone(), "allow", true));
        assertCanStart(ada, channel);
    }

    @Test
    void theCooldownHoldsAcrossTheGuildAndARestartAndSaysWhenItEnds() {
        moderate(mod, channel, "limits", Map.of("cooldown", 60));
        var end = "<t:" + BOT.clock().instant().plusSeconds(60).getEpochSecond() + ":R>";
        botGame(ada, guild.channel());

        BOT.restart();
        BOT.letTimePass(Duration.ofSeconds(59));
        assertCannotStart(ada, channel, end);
        assertCanStart(ada, discord.guild().channel());

        BOT.letTimePass(Duration.ofSeconds(1));
        assertCanStart(ada, channel);
    }

    @Test
    void acceptingNeitherWaitsForTheCooldownNorStartsIt() {
        moderate(mod, channel, "limits", Map.of("cooldown", 60));

        var game = beat(ada, bo, channel);
        assertRefused(channel, () -> ada.press(game, "Rematch"));
        bo.press(game, "Rematch");

        assertThat(posted(ada.press(game, "Rematch")).board()).isEqualTo(EMPTY);
        assertCannotStart(bo, guild.channel(), "too recently");
    }

    @Test
    void threeChallengesInTenMinutesPingAMemberAndLaterOnesComeQuietly() {
        for (int sender = 0; sender < 3; sender++) {
            assertThat(challenge(discord.member("sender"), bo, guild.channel()).pinged())
                    .containsExactly(bo.mention());
        }
        BOT.restart();

        var quiet = challenge(ada, bo, channel);
        assertThat(quiet.pinged()).isEmpty();
        assertThat(quiet.controls()).contains("Accept");
        assertThat(challenge(ada, cy, guild.channel()).pinged()).containsExactly(cy.mention());
        assertThat(challenge(ada, bo, discord.guild().channel()).pinged()).containsExactly(bo.mention());

        BOT.letTimePass(Duration.ofMinutes(10));
        assertThat(challenge(cy, bo, channel).pinged()).containsExactly(bo.mention());
    }

    private void assertCannotStart(Member member, Channel place, String reason) {
        var starts = List.of(
                member.command(place, "tictactoe"),
                member.command(place, "tictactoe").with("open", true),
                member.command(place, "tictactoe").with("opponent", cy),
                member.command(place, "watch").with("x", "random").with("o", "random"));
        for (var start : starts) {
            assertThat(assertRefused(place, start::send).text()).contains(reason);
        }
    }

    private static void assertCanStart(Member member, Channel place) {
        assertThat(botGame(member, place).board()).isEqualTo(EMPTY);
    }

    @Test
    void aDeletedChannelOrRoleComesOffTheLists() {
        var games = guild.channel();
        var players = guild.role();
        moderate(mod, channel, "channel", Map.of("channel", games, "allow", true));
        moderate(mod, channel, "role", Map.of("role", players, "allow", true));

        guild.announce(
                "CHANNEL_DELETE",
                DataObject.empty().put("id", games.id()).put("type", 0).put("guild_id", guild.id()));
        guild.announce(
                "GUILD_ROLE_DELETE",
                DataObject.empty().put("role_id", players.id()).put("guild_id", guild.id()));

        eventually(() ->
                assertThat(moderate(mod, channel, "show", Map.of()).text()).doesNotContain("<#", "<@&"));
        assertCanStart(ada, channel);
    }

    @Test
    void aThreadThatJdaNeverCachedComesOffTheListToo() {
        var thread = guild.thread(channel);
        moderate(mod, channel, "channel", Map.of("channel", thread, "allow", true));

        thread.delete();

        eventually(() -> assertCanStart(ada, channel));
    }

    @Test
    void theListsHoldInAChannelThatTheBotCannotView() {
        channel.hideFromBot();
        moderate(mod, channel, "channel", Map.of("channel", channel, "allow", true));

        assertCanStart(ada, guild.thread(channel));
        assertCannotStart(ada, guild.channel(), channel.mention());
    }

    @Test
    void aCategoryStandsForItsChannelsAndTheirThreads() {
        var category = guild.category();
        var inside = guild.channelIn(category);
        moderate(mod, channel, "channel", Map.of("channel", category, "allow", true));

        assertCanStart(ada, inside);
        assertCanStart(ada, guild.thread(inside));
        assertCannotStart(ada, channel, category.mention());
    }
}
