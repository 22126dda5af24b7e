package tictactoe.discord;

import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.events.interaction.command.GenericCommandInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.ButtonInteractionEvent;
import net.dv8tion.jda.api.hooks.EventListener;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import tictactoe.discord.command.Click;
import tictactoe.discord.command.Command;
import tictactoe.discord.reply.Exchange;
import tictactoe.discord.reply.Replies;
import tictactoe.discord.view.ButtonId;
import tictactoe.game.Refusal.Because;
import tictactoe.service.Lanes;

/** Takes each command and click off the gateway's thread, and sees that it gets exactly one answer. */
final class Dispatcher implements EventListener {

    /** JDA spends a thread on each request in flight and sets no bound, so these do. */
    private static final int PERMITS = 256;

    private static final int APOLOGIES = 32;

    /** Work that has waited this long may meet a slow database too, and then miss Discord's three seconds. */
    private static final Duration TOO_LATE = Duration.ofMillis(1500);

    private static final Duration DRAIN = Duration.ofSeconds(2);

    private final Semaphore permits = new Semaphore(PERMITS);
    private final Semaphore apologies = new Semaphore(APOLOGIES);
    private final Set<Long> seen = Collections.newSetFromMap(Caffeine.newBuilder()
            .maximumSize(10_000)
            .executor(Runnable::run)
            .<Long, Boolean>build()
            .asMap());
    private final Map<String, Command> commands;
    private final Map<ButtonId.Action, Click> clicks;
    private final Lanes lanes;
    private final Replies replies;
    private volatile boolean stopping;

    Dispatcher(Map<String, Command> commands, Map<ButtonId.Action, Click> clicks, Lanes lanes, Replies replies) {
        this.commands = commands;
        this.clicks = clicks;
        this.lanes = lanes;
        this.replies = replies;
    }

    @Override
    public void onEvent(GenericEvent event) {
        if (event instanceof ButtonInteractionEvent click) {
            admit(click, exchange -> click(exchange, click.getComponentId()));
        } else if (event instanceof GenericCommandInteractionEvent input) {
            admit(input, exchange -> command(exchange, input));
        }
    }

    /** Takes no more work, and gives what it has taken time to be answered. */
    void drain() {
        stopping = true;
        try {
            if (permits.tryAcquire(PERMITS, DRAIN.toMillis(), TimeUnit.MILLISECONDS)) {
                permits.release(PERMITS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void click(Exchange exchange, String id) {
        ButtonId button = ButtonId.parse(id).orElse(null);
        Click click = button == null ? null : clicks.get(button.action());
        if (button == null || click == null) {
            exchange.refuse(Because.UNKNOWN_BUTTON);
        } else {
            click.run(exchange, button);
        }
    }

    private void command(Exchange exchange, GenericCommandInteractionEvent input) {
        Command command = commands.get(input.getName());
        if (command == null) {
            exchange.refuse(Because.UNKNOWN_COMMAND);
        } else if (command.needsServer() && !exchange.request().venue().isJoinedServer()) {
            exchange.refuse(Because.SERVER_ONLY);
        } else {
            command.run(exchange, input);
        }
    }

    private void admit(IReplyCallback event, Consumer<Exchange> handler) {
        if (!seen.add(event.getIdLong())) {
            return;
        }
        if (!stopping && permits.tryAcquire()) {
            enqueue(event.getChannelIdLong(), new Exchange(event, replies, permits::release), handler);
        } else if (apologies.tryAcquire()) {
            new Exchange(event, replies, apologies::release).refuse(Because.BUSY);
        } else {
            replies.meters().dropped();
        }
    }

    private void enqueue(long channel, Exchange exchange, Consumer<Exchange> handler) {
        long arrived = System.nanoTime();
        try {
            lanes.of(channel).execute(() -> {
                if (System.nanoTime() - arrived > TOO_LATE.toNanos()) {
                    exchange.refuse(Because.BUSY);
                } else {
                    exchange.handle(handler);
                }
            });
        } catch (RejectedExecutionException e) {
            exchange.refuse(Because.BUSY);
        }
    }
}
