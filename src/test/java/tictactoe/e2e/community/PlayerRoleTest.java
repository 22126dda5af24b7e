package tictactoe.e2e.community;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.challenge;
import static tictactoe.e2e.Scenes.moderate;
import static tictactoe.e2e.Scenes.openChallenge;
import static tictactoe.e2e.Scenes.posted;
import static tictactoe.e2e.Scenes.tournament;
import static tictactoe.standin.Patience.eventually;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.rules.Variant;
import tictactoe.standin.Channel;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;

class PlayerRoleTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Guild guild = BOT.discord().guild();
    private final Channel channel = guild.channel();
    private final Member ada = BOT.discord().member("ada");
    private final Member bo = BOT.discord().member("bo");
    private final Member cy = BOT.discord().member("cy");

    @Test
    void aChallengeOrATournamentPingsItOnceAnHour() {
        var role = guild.role();
        assertThat(set(role)).contains(mention(role)).doesNotContain("may not");
        var challenge = openChallenge(ada, channel);
        eventually(() -> assertThat(pingsIn(channel)).containsExactly(mention(role)));
        assertThat(channel.messages().get(1).pushText()).contains("looking for a game", "/" + challenge.id());

        var other = guild.channel();
        BOT.catchUp(channel);
        tournament(bo, other, Variant.CLASSIC);
        BOT.catchUp(other);
        assertThat(pingsIn(other)).isEmpty();

        BOT.letTimePass(Duration.ofHours(1));
        posted(bo.command(other, "tournament").with("starts-in", "2h").send());
        eventually(() -> assertThat(pingsIn(other)).containsExactly(mention(role)));
    }

    @Test
    void everyoneIsRefusedAndARoleThatCannotBeMentionedIsSaidToBe() {
        var role = guild.unmentionableRole();
        assertThat(set(role)).contains("may not mention");

        assertThat(set(guild.everyone())).contains("cannot be");
        assertThat(shown()).contains(mention(role), "may not mention");
    }

    @Test
    void itGoesWithNoRoleAResetOrADeletion() {
        var role = guild.role();
        List<Runnable> endings = List.of(
                () -> moderate(ada, channel, "players", Map.of()),
                () -> ada.as(Member.Standing.MANAGER).press(moderate(ada, channel, "reset", Map.of()), "Confirm"),
                () -> guild.delete(role));
        for (Runnable ending : endings) {
            set(role);
            assertThat(shown()).contains(mention(role));
            ending.run();
            assertThat(shown()).contains("Role to call:** none");
        }

        openChallenge(ada, channel);
        BOT.catchUp(channel);
        assertThat(channel.messages()).hasSize(1);
    }

    @Test
    void oneThatIsDeletedWhileTheBotIsDownGoesToo() {
        var role = guild.role();
        set(role);
        BOT.stop();
        guild.deleteUnannounced(role);
        BOT.restart();

        eventually(() -> assertThat(shown()).doesNotContain(mention(role)));
    }

    @Test
    void aPrivateThreadCallsNobodyAndUsesUpNoHour() {
        var role = guild.role();
        set(role);
        var thread = guild.privateThread(channel);
        thread.addBot();
        openChallenge(ada, thread);
        BOT.catchUp(thread);
        assertThat(pingsIn(thread)).isEmpty();

        openChallenge(cy, channel);
        eventually(() -> assertThat(pingsIn(channel)).containsExactly(mention(role)));
    }

    private String set(Guild.Role role) {
        return moderate(ada, channel, "players", Map.of("role", role)).text();
    }

    private String shown() {
        return moderate(ada, channel, "show", Map.of()).text();
    }

    private static List<String> pingsIn(Channel where) {
        return where.messages().stream()
                .flatMap(message -> message.pinged().stream())
                .toList();
    }

    private static String mention(Guild.Role role) {
        return "<@&" + role.id() + ">";
    }
}
