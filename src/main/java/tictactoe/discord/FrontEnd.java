package tictactoe.discord;

import java.time.Clock;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tictactoe.discord.command.Click;
import tictactoe.discord.command.CoachButtons;
import tictactoe.discord.command.Command;
import tictactoe.discord.command.CurrentMessage;
import tictactoe.discord.command.Definitions;
import tictactoe.discord.command.DifficultyCommand;
import tictactoe.discord.command.HelpCommand;
import tictactoe.discord.command.LeaderboardCommand;
import tictactoe.discord.command.PlayCommand;
import tictactoe.discord.command.PlayMenu;
import tictactoe.discord.command.PreferencesCommand;
import tictactoe.discord.command.SettingsCommand;
import tictactoe.discord.command.StatsCommand;
import tictactoe.discord.command.TableButtons;
import tictactoe.discord.command.WatchCommand;
import tictactoe.discord.reply.Painter;
import tictactoe.discord.reply.Replies;
import tictactoe.discord.view.ButtonId;
import tictactoe.discord.view.Looks;
import tictactoe.service.Services;
import tictactoe.text.Catalogue;

/** The bot as Discord sees it: its commands and buttons, put in front of the use cases. */
public record FrontEnd(
        Connection connection,
        Admission admission,
        Replies replies,
        Services services,
        Catalogue catalogue,
        Clock clock) {
    private static final Logger LOG = LoggerFactory.getLogger(FrontEnd.class);

    /** Connects, registers the commands, and tells the host how to invite the bot. */
    public void open() {
        List<Command> commands = commands();
        Definitions definitions = new Definitions(catalogue);
        Map<String, Command> byName = new HashMap<>();
        commands.forEach(command -> byName.put(command.definition(definitions).getName(), command));
        Dispatcher dispatcher = new Dispatcher(byName, clicks(commands), admission, replies);
        connection.open(List.of(dispatcher, new ServerEvents(services.servers(), services.lanes())));
        // Commands belong to the whole application, so of several processes only one registers them.
        if (connection.hasShard(0)) {
            new Registration(commands, definitions)
                    .register(connection.rest(), connection.api().allowsUserInstall());
        }
        LOG.info("Ready. Invite the bot with {}", Registration.inviteLink(connection.rest()));
    }

    private List<Command> commands() {
        Painter painter = replies.painter();
        PlayCommand play = new PlayCommand(services.lobby(), services.difficulty(), painter);
        return List.of(
                play,
                new PlayMenu(play),
                new DifficultyCommand(services.difficulty(), painter),
                new WatchCommand(services.exhibitions(), replies.looks()),
                new StatsCommand(services.records(), clock),
                new LeaderboardCommand(services.records(), clock),
                new PreferencesCommand(services.members(), painter),
                new SettingsCommand(services.settings(), services.tables(), painter),
                new HelpCommand());
    }

    private Map<ButtonId.Action, Click> clicks(List<Command> commands) {
        Painter painter = replies.painter();
        Looks looks = replies.looks();
        Map<ButtonId.Action, Click> clicks = new EnumMap<>(ButtonId.Action.class);
        CurrentMessage current = new CurrentMessage(services.tables(), looks);
        clicks.putAll(new TableButtons(
                        current,
                        services.tables(),
                        services.lobby(),
                        services.play(),
                        services.coach(),
                        painter,
                        looks,
                        clock)
                .clicks());
        clicks.putAll(new CoachButtons(current, services.coach(), painter, looks).clicks());
        commands.forEach(command -> clicks.putAll(command.clicks()));
        return clicks;
    }
}
