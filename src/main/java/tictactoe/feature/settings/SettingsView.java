package tictactoe.feature.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import tictactoe.feature.SettingsPart;
import tictactoe.platform.discord.ButtonId;
import tictactoe.platform.discord.Markup;
import tictactoe.platform.discord.MessageBody;
import tictactoe.policy.Access;
import tictactoe.policy.GuildChoices;
import tictactoe.policy.GuildSettings;
import tictactoe.text.Languages;
import tictactoe.text.Symbols;
import tictactoe.text.Words;

/** The settings in force on a guild. */
record SettingsView(Words words) {
    private static final int DENIED_NAMED = 10;

    /** Where and by whom games may be started, in sentences. */
    MessageBody whoMayPlay(String titleKey, GuildChoices choices) {
        List<String> lines = new ArrayList<>(List.of(
                sentence("channel", choices.channels(), Markup::channel),
                sentence("role", choices.roles(), Markup::role)));
        if (!choices.deniedMembers().isEmpty()) {
            lines.add(line("denied", denied(choices)));
        }
        return MessageBody.of("### " + words.say(titleKey) + "\n" + String.join("\n", lines));
    }

    MessageBody of(String titleKey, GuildSettings settings, List<String> more) {
        List<String> lines = new ArrayList<>(List.of("### " + words.say(titleKey)));
        lines.addAll(choices(settings));
        lines.add(line("denied", denied(settings.chosen())));
        lines.addAll(more);
        lines.addAll(limits(settings));
        if (settings.longestClock().isPresent()) {
            lines.add(Markup.small(words.say("settings.clock-cap")));
        }
        return MessageBody.of(String.join("\n", lines));
    }

    /** Gives the values too, since a moderator may not know what the others have set. */
    MessageBody askToReset(GuildSettings settings, List<String> more) {
        List<String> lines = new ArrayList<>(List.of(words.say("settings.reset-ask")));
        lines.addAll(choices(settings));
        lines.addAll(more);
        lines.addAll(limits(settings));
        lines.add("");
        lines.add(words.say("settings.reset-keeps"));
        return MessageBody.of(
                String.join("\n", lines),
                List.of(ButtonId.of(SettingsAction.RESET_SETTINGS, 0).button(ButtonStyle.DANGER, "confirm", words)));
    }

    private List<String> choices(GuildSettings settings) {
        Symbols marks = settings.chosen().marks().map(Symbols::of).orElse(Symbols.EMOJI);
        return List.of(
                line("difficulty", words.say("level." + settings.difficulty().id())),
                line(
                        "language",
                        settings.language().equals(Languages.AUTO) ? words.say("language.auto") : settings.language()),
                line("marks", Markup.literal(marks.x() + " " + marks.o())),
                line(
                        "solo",
                        words.say(settings.chosen().privateSolo() ? "settings.solo-private" : "settings.solo-chosen")),
                line("channel", access(settings.chosen().channels(), Markup::channel)),
                line("role", access(settings.chosen().roles(), Markup::role)));
    }

    private List<String> limits(GuildSettings settings) {
        return List.of(
                line("games-per-channel", Integer.toString(settings.gamesPerChannel())),
                line("cooldown", words.duration(settings.cooldown())),
                line("move-timeout", words.duration(settings.moveTimeout())));
    }

    private String sentence(String kind, Access access, LongFunction<String> mention) {
        String form = access.allowed().isEmpty() ? "all" : "only";
        return words.say("settings." + kind + "." + form, Map.of("list", Markup.list(access.allowed(), mention)))
                + (access.denied().isEmpty()
                        ? ""
                        : " "
                                + words.say(
                                        "settings." + kind + ".except",
                                        Map.of("list", Markup.list(access.denied(), mention))));
    }

    private String denied(GuildChoices choices) {
        List<Long> named =
                choices.deniedMembers().stream().sorted().limit(DENIED_NAMED).toList();
        return named.isEmpty()
                ? words.say("settings.none")
                : Markup.someOf(named, choices.deniedMembers().size());
    }

    private String line(String name, String value) {
        return SettingsPart.line(name, value, words);
    }

    private String access(Access access, LongFunction<String> mention) {
        return words.say(
                "settings.access",
                Map.of(
                        "allowed", list(access.allowed(), mention, "settings.all"),
                        "denied", list(access.denied(), mention, "settings.none")));
    }

    private String list(List<Long> ids, LongFunction<String> mention, String emptyKey) {
        return ids.isEmpty() ? words.say(emptyKey) : Markup.list(ids, mention);
    }
}
