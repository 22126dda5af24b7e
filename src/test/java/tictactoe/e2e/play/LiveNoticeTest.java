package tictactoe.e2e.play;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.TOO_LONG;
import static tictactoe.e2e.Scenes.duel;
import static tictactoe.e2e.Scenes.moderate;
import static tictactoe.e2e.Scenes.told;
import static tictactoe.e2e.Scenes.tournament;
import static tictactoe.standin.Faults.CHANNEL_EDIT;
import static tictactoe.standin.Patience.eventually;

import java.time.Duration;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tictactoe.e2e.RunningBot;
import tictactoe.rules.Variant;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;
import tictactoe.standin.Message;

/** Standings and reminders follow whatever they were worked out from. */
class LiveNoticeTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");
    private final Member bo = discord.member("bo");

    @Test
    void standingsDropAMemberWhoIsDenied() {
        var standings = standingsWithBo();

        moderate(ada, channel, "member", Map.of("member", bo, "allow", false));
        BOT.catchUp(channel);

        assertThat(standings.text()).doesNotContain(bo.mention());
    }

    @Test
    void standingsDropAMemberWhoIsErased() {
        var standings = standingsWithBo();

        bo.press(told(bo.command(channel, "preferences forget").send()), "Confirm");
        BOT.catchUp(channel);

        assertThat(standings.text()).doesNotContain(bo.mention());
    }

    @ParameterizedTest
    @CsvSource({"ada, Join", "ada, Leave", "bo, Join", "bo, Leave", "bo, End"})
    void anyClickRepaintsStaleStandings(String member, String label) {
        var standings = tournament(ada, channel, Variant.DEFAULT);
        BOT.catchUp(channel);
        discord.expireTokens();
        discord.faults().refuse(CHANNEL_EDIT + channel.id(), 403, 50013);
        told(bo.press(standings, "Join"));
        BOT.catchUp(channel);
        assertThat(standings.edits()).isZero();

        (member.equals("ada") ? ada : bo).press(standings, label);
        BOT.catchUp(channel);

        assertThat(standings.edits()).isPositive();
    }

    @Test
    void aReminderFollowsItsDeadline() {
        var game = duel(ada, bo, channel, 1, 5);
        var reminder = channel.postedAfter(() -> BOT.letTimePass(Duration.ofSeconds(121)));
        var before = deadlineIn(reminder);

        BOT.stop();
        BOT.clock().advance(TOO_LONG);
        BOT.restart();

        eventually(() -> assertThat(deadlineIn(reminder)).isNotEqualTo(before).isEqualTo(deadlineIn(game)));
        assertThat(reminder.isLaidOut()).isTrue();
        assertThat(channel.messages()).containsExactly(game, reminder);
    }

    private Message standingsWithBo() {
        var standings = tournament(ada, channel, Variant.DEFAULT);
        told(bo.press(standings, "Join"));
        BOT.catchUp(channel);
        assertThat(standings.text()).contains(bo.mention());
        return standings;
    }

    private static String deadlineIn(Message message) {
        return Pattern.compile("<t:\\d+:R>")
                .matcher(message.text())
                .results()
                .findFirst()
                .orElseThrow()
                .group();
    }
}
