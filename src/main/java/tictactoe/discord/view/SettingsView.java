package tictactoe.discord.view;

import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import tictactoe.community.Access;
import tictactoe.community.GuildSettings;
import tictactoe.text.Symbols;
import tictactoe.text.Words;

/** The settings in force on a guild. */
public record SettingsView(Words words) {
    public MessageBody of(String titleKey, GuildSettings settings) {
        Symbols marks = settings.chosen().marks().map(Symbols::of).orElse(Symbols.EMOJI);
        return MessageBody.of(String.join(
                "\n",
                "### " + words.say(titleKey),
                line("difficulty", words.say("level." + settings.difficulty().id())),
                line(
                        "language",
                        settings.language().equals(GuildSettings.AUTO)
                                ? words.say("language.auto")
                                : settings.language()),
                line("marks", Markup.literal(marks.x() + " " + marks.o())),
                line("channel", access(settings.chosen().channels(), Markup::channel)),
                line("role", access(settings.chosen().roles(), Markup::role)),
                line("games-per-channel", Integer.toString(settings.gamesPerChannel())),
                line("cooldown", words.duration(settings.cooldown())),
                line("move-timeout", words.duration(settings.moveTimeout()))));
    }

    private String line(String name, String value) {
        return "**" + words.say("settings.name." + name) + "** " + value;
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
