package tictactoe.e2e.community;

import static org.assertj.core.api.Assertions.assertThat;
import static tictactoe.e2e.Scenes.botGame;
import static tictactoe.e2e.Scenes.moderate;
import static tictactoe.e2e.Scenes.told;

import java.time.Duration;
import java.util.Map;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tictactoe.e2e.RunningBot;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Guild;
import tictactoe.standin.Member;

class LastingLimitsTest {
    @RegisterExtension
    static final RunningBot BOT = new RunningBot();

    private final Discord discord = BOT.discord();
    private final Guild guild = discord.guild();
    private final Channel channel = guild.channel();
    private final Member ada = discord.member("ada");

    @Test
    void beingForgottenLiftsNoCooldown() {
        moderate(ada, channel, "limits", Map.of("cooldown", 600));
        botGame(ada, channel);

        ada.press(told(ada.command(channel, "preferences forget").send()), "Confirm");

        assertThat(told(ada.command(guild.channel(), "tictactoe").send()).text())
                .containsPattern("<t:\\d+:R>");
        BOT.letTimePass(Duration.ofSeconds(601));
        botGame(ada, guild.channel());
    }

    @Test
    void aStartThatIsDatedInTheFutureHoldsNobodyUp() {
        moderate(ada, channel, "limits", Map.of("cooldown", 600));
        Jdbi.create("jdbc:sqlite:" + BOT.database())
                .useHandle(handle -> handle.execute(
                        "INSERT INTO activity (member_id, server_id, kind, at) VALUES (?, ?, 'started', ?)",
                        ada.id(),
                        guild.id(),
                        BOT.clock().instant().plus(Duration.ofHours(2)).toEpochMilli()));

        botGame(ada, channel);
    }
}
