package tictactoe.feature;

import java.util.List;
import net.dv8tion.jda.api.interactions.commands.build.SubcommandData;
import tictactoe.platform.discord.Definitions;
import tictactoe.platform.discord.Options;
import tictactoe.platform.discord.PendingInteraction;
import tictactoe.text.Words;

/** A feature's own subcommand of {@code /settings}. Only a moderator gets to run it. */
public interface SettingsPart {
    /** One setting and its value, as {@code /settings show} lists it. */
    static String line(String name, String value, Words words) {
        return "**" + words.say("settings.name." + name) + "** " + value;
    }

    String name();

    SubcommandData definition(Definitions definitions);

    /** Must answer the interaction. */
    void run(PendingInteraction interaction, Options options);

    /** What {@code /settings show} says of it, and {@code /settings reset} before it undoes that. */
    default List<String> lines(long guild, Words words) {
        return List.of();
    }

    default void reset(long guild) {}
}
