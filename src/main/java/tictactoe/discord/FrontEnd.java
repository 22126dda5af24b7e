package tictactoe.discord;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tictactoe.discord.command.Command;
import tictactoe.discord.command.Definitions;
import tictactoe.discord.command.DifficultyCommand;
import tictactoe.discord.command.HelpCommand;
import tictactoe.discord.command.PlayCommand;
import tictactoe.discord.command.PlayMenu;
import tictactoe.discord.command.TableButtons;
import tictactoe.discord.reply.Calls;
import tictactoe.discord.reply.ChannelRoute;
import tictactoe.discord.reply.Editor;
import tictactoe.discord.reply.Painter;
import tictactoe.discord.view.Looks;
import tictactoe.game.Table;
import tictactoe.service.Services;
import tictactoe.text.Catalogue;

/** The bot as Discord sees it: its commands and buttons, put in front of the use cases. */
public final class FrontEnd {
    private static final Logger LOG = LoggerFactory.getLogger(FrontEnd.class);
    private static final long PERMISSIONS =
            Permission.getRaw(Permission.VIEW_CHANNEL, Permission.MESSAGE_SEND, Permission.MESSAGE_SEND_IN_THREADS);

    private final Connection connection;
    private final ChannelRoute channelRoute;
    private final Painter painter;
    private final Dispatcher dispatcher;
    private final List<CommandData> definitions;

    public FrontEnd(Connection connection, Services services, Catalogue catalogue) {
        Calls calls = new Calls();
        Looks looks = new Looks(catalogue, services.settings());
        this.connection = connection;
        this.channelRoute = new ChannelRoute(calls);
        Editor editor = new Editor(connection::rest, calls, channelRoute, services.clock());
        this.painter = new Painter(editor, looks, services.tables(), services.lanes());

        PlayCommand play = new PlayCommand(services.lobby(), services.difficulty(), painter);
        List<Command> commands = List.of(
                play, new PlayMenu(play), new DifficultyCommand(services.difficulty(), painter), new HelpCommand());
        TableButtons buttons = new TableButtons(
                services.tables(), services.lobby(), services.play(), painter, looks, services.clock());

        Definitions parts = new Definitions(catalogue);
        this.definitions =
                commands.stream().map(command -> command.definition(parts)).toList();
        Map<String, Command> byName = commands.stream()
                .collect(Collectors.toMap(command -> command.definition(parts).getName(), command -> command));
        this.dispatcher = new Dispatcher(byName, buttons.clicks(), services.lanes(), looks, calls);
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

    /** Shows a change that no click caused. */
    public void repaint(Table table) {
        painter.repaint(table);
    }

    /** Gives the paints in flight a second to land. */
    public void awaitPaints() {
        painter.awaitIdle(Duration.ofSeconds(1));
    }

    public ChannelRoute channelRoute() {
        return channelRoute;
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
