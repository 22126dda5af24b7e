package tictactoe.platform.discord;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.utils.TimeUtil;
import org.jspecify.annotations.Nullable;
import tictactoe.common.Named;
import tictactoe.platform.runtime.Caches;
import tictactoe.platform.runtime.Clocks;
import tictactoe.platform.runtime.Meters;
import tictactoe.text.CommandNames;
import tictactoe.text.Languages;

/** The one way in: it finds the handler of each command and click. One that comes twice is handled once. */
public final class Dispatcher {
    /** Discord lets a slash command and a menu entry share a name. */
    public record Key(String name, boolean isMenu) {}

    private final Set<Long> seen = Caches.recent(10_000);
    private final Map<Key, Command> commands;
    private final Map<String, ButtonHandler> clicks;
    private final CommandNames names;
    private final AdmissionControl admission;
    private final Clocks clocks;
    private final Function<Incoming, PendingInteraction> pending;

    /** {@code buttons} are those that no command has. */
    public Dispatcher(
            List<Command> commands,
            Map<Named, ButtonHandler> buttons,
            Languages languages,
            AdmissionControl admission,
            Courier courier,
            Speech speech,
            Meters meters,
            Clocks clocks) {
        this.commands =
                commands.stream().collect(Collectors.toMap(command -> keyOf(command, languages), command -> command));
        this.names = languages.commandNames();
        this.clicks = Stream.concat(Stream.of(buttons), commands.stream().map(this::clicksWhileOffered))
                .flatMap(some -> some.entrySet().stream())
                .collect(Collectors.toMap(click -> click.getKey().id(), Map.Entry::getValue));
        this.admission = admission;
        this.clocks = clocks;
        DoubleClicks doubleClicks = new DoubleClicks(clocks.stored());
        this.pending =
                incoming -> new PendingInteraction(incoming, courier, doubleClicks, speech, meters, clocks.machine());
    }

    public boolean knows(Key command) {
        return offered(command) != null;
    }

    public boolean knowsButton(String customId) {
        return ButtonId.parse(customId)
                .filter(button -> clicks.containsKey(button.action()))
                .isPresent();
    }

    /** Never blocks. */
    public void accept(Incoming incoming) {
        if (seen.add(incoming.request().id())) {
            clocks.sawInteraction(
                    TimeUtil.getTimeCreated(incoming.request().id()).toInstant());
            admission.submit(pending.apply(incoming), interaction -> run(interaction, incoming.input()));
        }
    }

    private void run(PendingInteraction interaction, Input input) {
        if (input instanceof Input.Click click) {
            click(interaction, click);
        } else {
            command(interaction, (Input.Typed) input);
        }
    }

    private void click(PendingInteraction interaction, Input.Click click) {
        ButtonId button = ButtonId.parse(click.customId()).orElse(null);
        ButtonHandler handler = button == null ? null : clicks.get(button.action());
        if (button == null || handler == null) {
            interaction.refuse(BasicRefusal.UNKNOWN_BUTTON);
        } else {
            handler.run(interaction, button);
        }
    }

    private void command(PendingInteraction interaction, Input.Typed typed) {
        Command command = offered(new Key(typed.name(), typed.isMenu()));
        if (command == null) {
            interaction.refuse(BasicRefusal.UNKNOWN_COMMAND);
        } else if (command.needsGuild() && !interaction.request().venue().isJoinedGuild()) {
            interaction.refuse(BasicRefusal.SERVER_ONLY);
        } else {
            command.run(interaction, typed.options());
        }
    }

    private @Nullable Command offered(Key key) {
        Command command = commands.get(key);
        return command != null && names.offers(command.name()) ? command : null;
    }

    /** Old messages keep the buttons of a command that the host has since left out, and nobody else would answer them. */
    private Map<Named, ButtonHandler> clicksWhileOffered(Command command) {
        Map<Named, ButtonHandler> guarded = new HashMap<>(command.clicks());
        guarded.replaceAll((action, handler) -> (interaction, button) -> {
            if (names.offers(command.name())) {
                handler.run(interaction, button);
            } else {
                interaction.refuse(BasicRefusal.UNKNOWN_BUTTON);
            }
        });
        return guarded;
    }

    /** What Discord calls a command. */
    public static Key keyOf(Command command, Languages languages) {
        return command.isMenu()
                ? new Key(languages.english().say("command." + command.name()), true)
                : new Key(languages.commandNames().of(command.name()), false);
    }
}
