package tictactoe.wiring;

import java.util.List;
import java.util.stream.Collectors;
import net.dv8tion.jda.api.interactions.IntegrationType;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import tictactoe.platform.discord.Command;
import tictactoe.platform.discord.Definitions;
import tictactoe.platform.discord.Dispatcher;
import tictactoe.text.Languages;

/** The commands as Discord is to be told of them. */
public record CommandList(List<Command> commands, Languages languages, boolean userInstall) {
    public List<CommandData> all() {
        return commands.stream().map(this::define).toList();
    }

    /** From now on, only commands that have been chosen are offered. */
    public List<CommandData> choose(List<String> names) {
        List<Command> chosen = names.stream()
                .map(name -> named(name).name())
                .distinct()
                .map(this::named)
                .toList();
        languages.commandNames().choose(chosen.stream().map(Command::name).toList());
        return chosen.stream().map(this::define).toList();
    }

    private Command named(String name) {
        return commands.stream()
                .filter(command -> name.equals(command.name())
                        || name.equals(Dispatcher.keyOf(command, languages).name()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("there is no command " + name + "; choose from "
                        + commands.stream().map(Command::name).collect(Collectors.joining(", "))));
    }

    private CommandData define(Command command) {
        CommandData definition = command.definition(new Definitions(languages));
        return userInstall && !command.needsGuild()
                ? definition.setIntegrationTypes(IntegrationType.ALL).setContexts(InteractionContextType.ALL)
                : definition.setContexts(InteractionContextType.GUILD);
    }
}
