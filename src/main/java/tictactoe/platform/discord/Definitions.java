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
import tictactoe.lineup.EngineName;
import tictactoe.policy.GuildSettings;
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
        OptionData option = option(OptionType.STRING, path);
        choices.forEach(choice -> option.addChoices(translated(prefix + choice.id(), choice.id())));
        return option;
    }

    /** An option whose choices are the engines, each with a word on how it thinks. */
    public OptionData engine(String path) {
        OptionData option = option(OptionType.STRING, path);
        for (EngineName engine : EngineName.values()) {
            Choice choice = new Choice(engine.id() + ": " + english("engine." + engine.id()), engine.id());
            translations("engine." + engine.id())
                    .forEach((locale, text) -> choice.setNameLocalization(locale, engine.id() + ": " + text));
            option.addChoices(choice);
        }
        return option;
    }

    /** Each language goes by its own name, so that a member can find theirs. */
    public OptionData language(String path) {
        OptionData option = option(OptionType.STRING, path).addChoices(translated("language.auto", GuildSettings.AUTO));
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
