package tictactoe.platform.discord;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import net.dv8tion.jda.api.interactions.DiscordLocale;
import net.dv8tion.jda.api.interactions.commands.Command.Choice;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import net.dv8tion.jda.api.interactions.commands.build.Commands;
import net.dv8tion.jda.api.interactions.commands.build.OptionData;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import net.dv8tion.jda.api.interactions.commands.build.SubcommandData;
import tictactoe.common.Named;
import tictactoe.text.Languages;

/**
 * Makes the parts of commands, described in every language that Discord has a locale for. A path such as
 * {@code tictactoe.first} names a part. Names are never translated, so that help and docs hold for everyone.
 */
public final class Definitions {
    private final Languages languages;

    public Definitions(Languages languages) {
        this.languages = languages;
    }

    public SlashCommandData slash(String name) {
        String key = "command." + name;
        return Commands.slash(languages.commandNames().of(name), english(key))
                .setDescriptionLocalizations(translations(key));
    }

    public CommandData userMenu(String path) {
        String key = "command." + path;
        return Commands.user(english(key)).setNameLocalizations(translations(key));
    }

    public SubcommandData subcommand(String path) {
        String key = "command." + path;
        return new SubcommandData(lastName(path), english(key)).setDescriptionLocalizations(translations(key));
    }

    public OptionData option(OptionType type, String path) {
        String key = "command." + path;
        return new OptionData(type, lastName(path), english(key)).setDescriptionLocalizations(translations(key));
    }

    /** An option whose choices read the same in every language. */
    public OptionData choice(String path, List<? extends Named> choices) {
        OptionData option = option(OptionType.STRING, path);
        choices.forEach(choice -> option.addChoice(choice.id(), choice.id()));
        return option;
    }

    /** An option whose choices are labelled by the texts under a prefix. */
    public OptionData choice(String path, String prefix, List<? extends Named> choices) {
        return choiceOfIds(path, prefix, choices.stream().map(Named::id).toList());
    }

    public OptionData choiceOfIds(String path, String prefix, List<String> ids) {
        OptionData option = option(OptionType.STRING, path);
        ids.forEach(id -> option.addChoices(translated(prefix + id, id)));
        return option;
    }

    /** An option whose choices go by their ids, each with the text under a prefix to explain it. */
    public OptionData described(String path, String prefix, List<? extends Named> choices) {
        OptionData option = option(OptionType.STRING, path);
        for (Named named : choices) {
            Choice choice = new Choice(named.id() + ": " + english(prefix + named.id()), named.id());
            translations(prefix + named.id())
                    .forEach((locale, text) -> choice.setNameLocalization(locale, named.id() + ": " + text));
            option.addChoices(choice);
        }
        return option;
    }

    /** Each language goes by its own name, so that a member can find theirs. */
    public OptionData language(String path) {
        OptionData option = option(OptionType.STRING, path).addChoices(translated("language.auto", Languages.AUTO));
        languages
                .choices()
                .forEach(code -> option.addChoice(
                        languages.find(code).orElseThrow().say("language.name") + " (" + code + ")", code));
        return option.setRequired(true);
    }

    private Choice translated(String key, String value) {
        return new Choice(english(key), value).setNameLocalizations(translations(key));
    }

    private Map<DiscordLocale, String> translations(String key) {
        Map<DiscordLocale, String> texts = new EnumMap<>(DiscordLocale.class);
        for (DiscordLocale locale : DiscordLocale.values()) {
            languages
                    .find(locale.getLocale())
                    .map(words -> words.say(key))
                    .filter(text -> !text.equals(english(key)))
                    .ifPresent(text -> texts.put(locale, text));
        }
        return texts;
    }

    private String english(String key) {
        return languages.english().say(key);
    }

    private static String lastName(String path) {
        return path.substring(path.lastIndexOf('.') + 1);
    }
}
