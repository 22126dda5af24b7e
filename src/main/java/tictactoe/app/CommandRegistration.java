package tictactoe.app;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import net.dv8tion.jda.api.interactions.IntegrationType;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import net.dv8tion.jda.api.utils.data.DataArray;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Tells Discord the commands.
 *
 * @param commands gives them anew, as they are with user install
 */
record CommandRegistration(Shards shards, Supplier<List<CommandData>> commands) {
    private static final Logger LOG = LoggerFactory.getLogger(CommandRegistration.class);
    private static final int ENTRY_POINT = 4;
    private static final int ENTRY_POINT_LEFT_OUT = 50240;

    /**
     * Returns once Discord has them. Until then those of the last start stand, and buttons need none.
     *
     * @param atStart serves the first try. Each later one asks anew, in case a change in the portal failed the last.
     */
    void register(Application atStart) {
        // First, since one of them may be why every try fails.
        atStart.checks().stream()
                .filter(check -> !check.passed())
                .forEach(check -> LOG.warn("{}: {}", check.subject(), check.finding()));
        AtomicBoolean tried = new AtomicBoolean();
        Application portal = StartRetry.untilItWorks(
                () -> attempt(tried.getAndSet(true) ? shards.api().application() : atStart), shards::pause);

        if (portal.allowsUserInstall()) {
            LOG.info("Members can add the bot to their own account with {}", portal.userInstallLink());
        } else {
            LOG.info(
                    "Registered for servers only. To play in any chat, switch on User Install under Installation in the developer portal");
        }
    }

    /** Gives back the portal's settings that it worked with. */
    private Application attempt(Application portal) {
        DiscordApi api = shards.api();
        boolean userInstall = portal.allowsUserInstall();
        DataArray all = DataArray.fromCollection(commands.get().stream()
                .map(command -> (userInstall ? command : withoutUserInstall(command)).toData())
                .toList());
        try {
            api.overwriteCommands(portal.id(), all);
        } catch (ConnectionException.Answered refused) {
            if (refused.code != ENTRY_POINT_LEFT_OUT) {
                throw refused;
            }
            // Activities add this command, and Discord lets no overwrite remove it.
            api.commands(portal.id()).stream(DataArray::getObject)
                    .filter(command -> command.getInt("type", 1) == ENTRY_POINT)
                    .forEach(all::add);
            api.overwriteCommands(portal.id(), all);
        }
        return portal;
    }

    private static CommandData withoutUserInstall(CommandData command) {
        return command.getIntegrationTypes().contains(IntegrationType.USER_INSTALL)
                ? command.setIntegrationTypes(IntegrationType.GUILD_INSTALL)
                        .setContexts(InteractionContextType.GUILD, InteractionContextType.BOT_DM)
                : command;
    }
}
