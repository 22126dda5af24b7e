package tictactoe.discord;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tictactoe.discord.command.Click;
import tictactoe.discord.command.CoachButtons;
import tictactoe.discord.command.Command;
import tictactoe.discord.command.Definitions;
import tictactoe.discord.command.DifficultyCommand;
import tictactoe.discord.command.HelpCommand;
import tictactoe.discord.command.PlayCommand;
import tictactoe.discord.command.PlayMenu;
import tictactoe.discord.command.TableButtons;
import tictactoe.discord.command.WatchCommand;
import tictactoe.discord.reply.Painter;
import tictactoe.discord.reply.Replies;
import tictactoe.discord.view.ButtonId;
import tictactoe.discord.view.Looks;
import tictactoe.service.Services;
import tictactoe.text.Catalogue;

/** The bot as Discord sees it: its commands and buttons, put in front of the use cases. */
public final class FrontEnd {
    private static final Logger LOG = LoggerFactory.getLogger(FrontEnd.class);
    private static final long PERMISSIONS =
            Permission.getRaw(Permission.VIEW_CHANNEL, Permission.MESSAGE_SEND, Permission.MESSAGE_SEND_IN_THREADS);

    private final Connection connection;
    private final Dispatcher dispatcher;
    private final List<CommandData> definitions = new ArrayList<>();

    public FrontEnd(Connection connection, Replies replies, Services services, Catalogue catalogue) {
        Painter painter = replies.painter();
        Looks looks = replies.looks();
        PlayCommand play = new PlayCommand(services.lobby(), services.difficulty(), painter);
        List<Command> commands = List.of(
                play,
                new PlayMenu(play),
                new DifficultyCommand(services.difficulty(), painter),
                new WatchCommand(services.exhibitions(), looks),
                new HelpCommand());

        Map<ButtonId.Action, Click> clicks = new EnumMap<>(ButtonId.Action.class);
        clicks.putAll(new TableButtons(
                        services.tables(),
                        services.lobby(),
                        services.play(),
                        services.coach(),
                        painter,
                        looks,
                        services.clock())
                .clicks());
        clicks.putAll(new CoachButtons(services.coach(), painter, looks).clicks());
        Map<String, Command> byName = new HashMap<>();
        for (Command command : commands) {
            CommandData definition = command.definition(new Definitions(catalogue));
            definitions.add(definition);
            byName.put(definition.getName(), command);
            clicks.putAll(command.clicks());
        }
        this.connection = connection;
        this.dispatcher = new Dispatcher(byName, clicks, services.lanes(), looks, replies.calls());
    }

    /** Connects, registers the commands, and tells the host how to invite the bot. */
    public void open() {
        connection.open(List.of(dispatcher));
        // Commands belong to the whole application, so of several processes only one registers them.
        if (connection.hasShard(0)) {
            register();
        }
        LOG.info(
                "Ready. Invite the bot with https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
                connection.rest().getSelfUser().getApplicationId(),
                PERMISSIONS);
    }

    private void register() {
        try {
            connection.rest().updateCommands().addCommands(definitions).complete();
        } catch (RuntimeException e) {
            // The commands of the last start still stand, and old buttons need none.
            LOG.error("Could not register the commands; restart to try again: {}", e.getMessage());
        }
    }
}
