package tictactoe.discord.command;

import java.util.List;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import net.dv8tion.jda.api.interactions.commands.build.Commands;
import net.dv8tion.jda.api.interactions.commands.build.OptionData;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import tictactoe.rules.Named;
import tictactoe.text.Catalogue;

/** Makes the parts of commands, described from the catalogue. A path such as {@code tictactoe.first} names a part. */
public final class Definitions {
    private final Catalogue catalogue;

    public Definitions(Catalogue catalogue) {
        this.catalogue = catalogue;
    }

    SlashCommandData slash(String name) {
        return Commands.slash(name, description(name));
    }

    CommandData userMenu(String path) {
        return Commands.user(description(path));
    }

    OptionData option(OptionType type, String path) {
        return new OptionData(type, path.substring(path.lastIndexOf('.') + 1), description(path));
    }

    /** An option whose choices read the same in every language. */
    OptionData choice(String path, List<? extends Named> choices) {
        OptionData option = option(OptionType.STRING, path);
        choices.forEach(choice -> option.addChoice(choice.id(), choice.id()));
        return option;
    }

    /** An option whose choices are labelled by the texts under a prefix. */
    OptionData choice(String path, String prefix, List<? extends Named> choices) {
        OptionData option = option(OptionType.STRING, path);
        choices.forEach(choice -> option.addChoice(catalogue.english().say(prefix + choice.id()), choice.id()));
        return option;
    }

    private String description(String path) {
        return catalogue.english().say("command." + path);
    }
}
