package tictactoe.platform.discord;

import java.util.Map;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import tictactoe.common.Named;

/** A slash command or a menu entry. */
public interface Command {
    /** Its texts are under {@code command.NAME}. A slash command is also called so, after any prefix. */
    String name();

    /** Whether it is an entry of a member's menu, and no slash command. */
    default boolean isMenu() {
        return false;
    }

    CommandData definition(Definitions definitions);

    /** Whether it makes sense only on a guild that the bot has joined. */
    default boolean needsGuild() {
        return false;
    }

    /** Runs on the channel's lane, and must answer the interaction. */
    void run(PendingInteraction interaction, Options options);

    /** The buttons on this command's own replies. */
    default Map<Named, ButtonHandler> clicks() {
        return Map.of();
    }
}
