package tictactoe.discord.dispatch;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.events.interaction.command.GenericCommandInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.GenericComponentInteractionCreateEvent;
import net.dv8tion.jda.api.hooks.EventListener;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import org.jspecify.annotations.Nullable;
import tictactoe.discord.button.ButtonHandler;
import tictactoe.discord.command.Command;
import tictactoe.discord.gateway.JdaInternals;
import tictactoe.discord.view.ButtonId;
import tictactoe.game.Refusal.Because;
import tictactoe.runtime.Caches;

/** Finds the handler of each command and click. One that Discord delivers twice is handled once. */
public final class Dispatcher implements EventListener {
    /** Discord lets a slash command and a menu entry share a name. */
    public record Key(net.dv8tion.jda.api.interactions.commands.Command.Type type, String name) {}

    private final Set<Long> seen = Caches.recent(10_000);
    private final Map<Key, Command> commands;
    private final Map<ButtonId.Action, ButtonHandler> clicks;
    private final AdmissionControl admission;
    private final Function<Incoming, PendingInteraction> pending;
    private final boolean alone;

    /** {@code alone} says that nobody else will answer an unknown command or button. */
    public Dispatcher(
            Map<Key, Command> commands,
            Map<ButtonId.Action, ButtonHandler> clicks,
            AdmissionControl admission,
            Function<Incoming, PendingInteraction> pending,
            boolean alone) {
        this.alone = alone;
        this.commands = commands;
        this.clicks = clicks;
        this.admission = admission;
        this.pending = pending;
    }

    @Override
    public void onEvent(GenericEvent event) {
        if (event instanceof GenericComponentInteractionCreateEvent click) {
            Optional<ButtonId> button = ButtonId.parse(click.getComponentId());
            if (alone || button.isPresent()) {
                admit(click, interaction -> click(interaction, button.orElse(null)));
            }
        } else if (event instanceof GenericCommandInteractionEvent input
                && (alone || commands.containsKey(keyOf(input)))) {
            admit(input, interaction -> command(interaction, input));
        }
    }

    private void click(PendingInteraction interaction, @Nullable ButtonId button) {
        ButtonHandler click = button == null ? null : clicks.get(button.action());
        if (button == null || click == null) {
            interaction.refuse(Because.UNKNOWN_BUTTON);
        } else {
            click.run(interaction, button);
        }
    }

    private void command(PendingInteraction interaction, GenericCommandInteractionEvent input) {
        Command command = commands.get(keyOf(input));
        if (command == null) {
            interaction.refuse(Because.UNKNOWN_COMMAND);
        } else if (command.needsGuild() && !interaction.request().venue().isJoinedGuild()) {
            interaction.refuse(Because.SERVER_ONLY);
        } else {
            command.run(interaction, input);
        }
    }

    private static Key keyOf(GenericCommandInteractionEvent input) {
        return new Key(input.getCommandType(), input.getName());
    }

    private <E extends GenericEvent & IReplyCallback> void admit(E event, Consumer<PendingInteraction> handler) {
        JdaInternals.release(event);
        if (seen.add(event.getIdLong())) {
            admission.submit(pending.apply(Incoming.of(event, Circumstances.of(event))), handler);
        }
    }
}
