package tictactoe.platform.gateway;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tictactoe.standin.Patience.eventually;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.ButtonInteractionEvent;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.Commands;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tictactoe.api.HostConnection;
import tictactoe.platform.discord.MessageBody;
import tictactoe.platform.discord.Transport;
import tictactoe.standin.Channel;
import tictactoe.standin.Discord;
import tictactoe.standin.Faults;
import tictactoe.standin.Patience;

/** What the bot relies on JDA's internals to do. {@code ButtonEmojiTest} has the emoji. */
class JdaInternalsTest {
    @AutoClose
    private static final Discord DISCORD = new Discord();

    private static JDA jda;

    private final Channel channel = DISCORD.guild().channel();
    private final Route.CompiledRoute post = Route.Messages.SEND_MESSAGE.compile("" + channel.id());
    private final DataObject body = MessageBody.of("hello").create();

    @BeforeAll
    static void connect() throws InterruptedException {
        jda = HostConnection.single(DISCORD).build().awaitReady();
    }

    @AfterAll
    static void disconnect() {
        jda.shutdownNow();
    }

    @Test
    void aRequestGivesDiscordsResponse() {
        assertThat(JdaInternals.request(jda, post, body, () -> true, true, date -> {})
                        .getLong("id"))
                .isEqualTo(channel.messages().get(0).id());
    }

    @Test
    void aRateLimitIsReportedAndNotWaitedOut() {
        DISCORD.faults().refuse(Faults.CHANNEL_POST, 429, 0);

        assertThatThrownBy(() -> JdaInternals.request(jda, post, body, () -> true, true, date -> {}))
                .isInstanceOfSatisfying(
                        RateLimit.class,
                        limit -> assertThat(limit.outcome()).isEqualTo(new Transport.TryAfter(Duration.ofSeconds(1))));
    }

    @Test
    void theCheckIsAskedOnceBeforeEachAttempt() {
        DISCORD.faults().refuse(Faults.CHANNEL_POST, 502, 0);
        var attempts = new AtomicInteger();

        assertThatThrownBy(() ->
                        JdaInternals.request(jda, post, body, () -> attempts.incrementAndGet() == 1, true, date -> {}))
                .isInstanceOf(CancellationException.class);
        assertThat(DISCORD.rest().count(Faults.CHANNEL_POST + channel.id())).isOne();
    }

    @Test
    void theSocketIsTheGateways() {
        assertThat(JdaInternals.socket(jda).isOpen()).isTrue();
    }

    @Test
    void aReleasedEventsHookNoLongerWaitsForJdasOwnAnswer() {
        var sent = new CompletableFuture<net.dv8tion.jda.api.entities.Message>();
        var member = DISCORD.member("ada");
        eventually(() -> assertThat(jda.getTextChannelById(channel.id())).isNotNull());
        var message = channel.postedAfter(
                () -> jda.getTextChannelById(channel.id()).sendMessage("hello").queue());
        jda.listenOnce(ButtonInteractionEvent.class).subscribe(event -> {
            JdaInternals.release(event);
            event.getHook().sendMessage("hello").queue(sent::complete, sent::completeExceptionally);
        });

        member.clickAsync(message, new tictactoe.standin.Button("id", "", "", null, false))
                .cancel(false);

        assertThat(sent).failsWithin(Patience.LIMIT).withThrowableThat().withMessageContaining("10015");
    }

    @Test
    void aCommandThatNamesAnUncachedThreadFiresAnEventOnlyOnceItIsFilledIn() {
        var guild = DISCORD.guild();
        var parent = guild.channel();
        var member = DISCORD.member("ada");
        var named = new CopyOnWriteArrayList<Long>();
        jda.updateCommands()
                .addCommands(Commands.slash("pick", "Pick").addOption(OptionType.CHANNEL, "channel", "Which"))
                .complete();
        jda.addEventListener(new ListenerAdapter() {
            @Override
            public void onSlashCommandInteraction(SlashCommandInteractionEvent event) {
                JdaInternals.release(event);
                named.add(event.getOptions().get(0).getAsChannel().getIdLong());
            }
        });
        Consumer<Channel> pick = choice -> member.command(parent, "pick")
                .with("channel", choice)
                .sendAsync()
                .cancel(false);

        pick.accept(guild.thread(parent));
        pick.accept(parent);
        eventually(() -> assertThat(named).containsExactly(parent.id()));

        JdaInternals.tap(jda, threadEvent -> {});
        var thread = guild.thread(parent);
        pick.accept(thread);
        eventually(() -> assertThat(named).containsExactly(parent.id(), thread.id()));
    }
}
