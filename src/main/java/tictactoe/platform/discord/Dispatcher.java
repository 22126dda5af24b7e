package tictactoe.platform.discord;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.utils.TimeUtil;
import tictactoe.common.Named;
import tictactoe.platform.runtime.Caches;
import tictactoe.platform.runtime.Clocks;
import tictactoe.platform.runtime.Meters;
import tictactoe.text.Languages;

/** The one way in: it finds the handler of each command and click. One that comes twice is handled once. */
public final class Dispatcher {
    /** Discord lets a slash command and a menu entry share a name. */
    public record Key(String name, boolean isMenu) {}

    private final Set<Long> seen = Caches.recent(10_000);
    private final Map<Key, Command> commands;
    private final Map<String, ButtonHandler> clicks;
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
        this.clicks = Stream.concat(Stream.of(buttons), commands.stream().map(Command::clicks))
                .flatMap(some -> some.entrySet().stream())
                .collect(Collectors.toMap(click -> click.getKey().id(), Map.Entry::getValue));
        this.admission = admission;
        this.clocks = clocks;
        DoubleClicks doubleClicks = new DoubleClicks(clocks.stored());
        this.pending =
                incoming -> new PendingInteraction(incoming, courier, doubleClicks, speech, meters, clocks.machine());
    }

    public boolean knows(Key command) {
        return commands.containsKey(command);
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
        Command command = commands.get(new Key(typed.name(), typed.isMenu()));
        if (command == null) {
            interaction.refuse(BasicRefusal.UNKNOWN_COMMAND);
        } else if (command.needsGuild() && !interaction.request().venue().isJoinedGuild()) {
            interaction.refuse(BasicRefusal.SERVER_ONLY);
        } else {
            command.run(interaction, typed.options());
        }
    }

    private static Key keyOf(Command command, Languages languages) {
        return command.isMenu()
                ? new Key(languages.english().say("command." + command.name()), true)
                : new Key(languages.commandNames().of(command.name()), false);
    }
}
