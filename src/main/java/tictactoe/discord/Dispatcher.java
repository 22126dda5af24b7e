package tictactoe.discord;

import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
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

/** Finds the handler of each command and click. One that Discord delivers twice is handled once. */
final class Dispatcher implements EventListener {
    private final Set<Long> seen = Collections.newSetFromMap(Caffeine.newBuilder()
            .maximumSize(10_000)
            .executor(Runnable::run)
            .<Long, Boolean>build()
            .asMap());
    private final Map<String, Command> commands;
    private final Map<ButtonId.Action, Click> clicks;
    private final Admission admission;
    private final Replies replies;

    Dispatcher(
            Map<String, Command> commands, Map<ButtonId.Action, Click> clicks, Admission admission, Replies replies) {
        this.commands = commands;
        this.clicks = clicks;
        this.admission = admission;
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
        Exchange exchange = new Exchange(event, replies);
        if (seen.add(event.getIdLong())) {
            admission.submit(event.getChannelIdLong(), exchange, handler);
        }
    }
}
