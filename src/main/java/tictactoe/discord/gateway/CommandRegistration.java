package tictactoe.discord.gateway;

import java.util.List;
import java.util.concurrent.TimeUnit;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.interactions.IntegrationType;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tictactoe.discord.command.Command;
import tictactoe.discord.command.Definitions;

/** Tells Discord the commands, and the host how to invite the bot. */
public record CommandRegistration(List<Command> commands, Definitions definitions) {
    private static final Logger LOG = LoggerFactory.getLogger(CommandRegistration.class);
    private static final long PERMISSIONS =
            Permission.getRaw(Permission.VIEW_CHANNEL, Permission.MESSAGE_SEND, Permission.MESSAGE_SEND_IN_THREADS);

    public static String inviteLink(JDA jda) {
        return authorize(jda) + "&scope=bot+applications.commands&permissions=" + PERMISSIONS;
    }

    public void register(JDA jda, boolean userInstall) {
        if (userInstall && attempt(jda, true)) {
            LOG.info(
                    "Members can add the bot to their own account with {}&scope=applications.commands&integration_type=1",
                    authorize(jda));
        } else if (attempt(jda, false)) {
            LOG.info(
                    "Registered for servers only. To play in any chat, switch on User Install under Installation in the developer portal");
        } else {
            // The commands of the last start still stand, and old buttons need none.
            LOG.error("Could not register the commands; restart to try again");
        }
    }

    private boolean attempt(JDA jda, boolean userInstall) {
        List<CommandData> data =
                commands.stream().map(command -> define(command, userInstall)).toList();
        try {
            jda.updateCommands().addCommands(data).timeout(1, TimeUnit.MINUTES).complete();
            return true;
        } catch (RuntimeException e) {
            LOG.warn("Discord did not take the commands: {}", e.getMessage());
            return false;
        }
    }

    private CommandData define(Command command, boolean userInstall) {
        CommandData data = command.definition(definitions);
        if (command.needsGuild()) {
            return data.setContexts(InteractionContextType.GUILD);
        }
        return userInstall
                ? data.setIntegrationTypes(IntegrationType.ALL).setContexts(InteractionContextType.ALL)
                : data;
    }

    private static String authorize(JDA jda) {
        return "https://discord.com/oauth2/authorize?client_id="
                + jda.getSelfUser().getApplicationId();
    }
}
