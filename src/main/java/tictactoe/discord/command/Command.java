package tictactoe.discord.command;

import java.util.Map;
import net.dv8tion.jda.api.interactions.commands.CommandInteractionPayload;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import tictactoe.discord.reply.Exchange;
import tictactoe.discord.view.ButtonId;

/** A slash command or a menu entry. */
public interface Command {
    CommandData definition(Definitions definitions);

    /** Whether it makes sense only on a server that the bot has joined. */
    default boolean needsServer() {
        return false;
    }

    /** Runs on the channel's lane, and must answer the exchange. */
    void run(Exchange exchange, CommandInteractionPayload input);

    /** The buttons on this command's own replies. */
    default Map<ButtonId.Action, Click> clicks() {
        return Map.of();
    }
}
