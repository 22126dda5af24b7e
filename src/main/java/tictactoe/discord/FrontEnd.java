package tictactoe.discord;

import java.time.Clock;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tictactoe.discord.button.ButtonHandler;
import tictactoe.discord.button.CoachButtons;
import tictactoe.discord.button.CurrentMessage;
import tictactoe.discord.button.MatchButtons;
import tictactoe.discord.command.Command;
import tictactoe.discord.command.Definitions;
import tictactoe.discord.command.DifficultyCommand;
import tictactoe.discord.command.HelpCommand;
import tictactoe.discord.command.LeaderboardCommand;
import tictactoe.discord.command.PlayCommand;
import tictactoe.discord.command.PlayMenu;
import tictactoe.discord.command.PreferencesCommand;
import tictactoe.discord.command.SettingsCommand;
import tictactoe.discord.command.StatsCommand;
import tictactoe.discord.command.WatchCommand;
import tictactoe.discord.dispatch.AdmissionControl;
import tictactoe.discord.dispatch.Dispatcher;
import tictactoe.discord.dispatch.Themes;
import tictactoe.discord.gateway.CommandRegistration;
import tictactoe.discord.gateway.GuildEvents;
import tictactoe.discord.gateway.Shards;
import tictactoe.discord.reply.Painter;
import tictactoe.discord.reply.Replies;
import tictactoe.discord.view.ButtonId;
import tictactoe.service.Services;
import tictactoe.text.Languages;

/** The bot as Discord sees it: its commands and buttons, put in front of the use cases. */
public record FrontEnd(
        Shards shards,
        AdmissionControl admission,
        Replies replies,
        Services services,
        Languages languages,
        Clock clock) {
    private static final Logger LOG = LoggerFactory.getLogger(FrontEnd.class);

    /** Connects, registers the commands, and tells the host how to invite the bot. */
    public void open() {
        List<Command> commands = commands();
        Definitions definitions = new Definitions(languages);
        Map<String, Command> byName = new HashMap<>();
        commands.forEach(command -> byName.put(command.definition(definitions).getName(), command));
        Dispatcher dispatcher = new Dispatcher(byName, clicks(commands), admission, replies);
        shards.open(List.of(dispatcher, new GuildEvents(services.guilds(), services.lanes())));
        // Commands belong to the whole application, so of several processes only one registers them.
        if (shards.hasShard(0)) {
            new CommandRegistration(commands, definitions)
                    .register(shards.rest(), shards.api().allowsUserInstall());
        }
        LOG.info("Ready. Invite the bot with {}", CommandRegistration.inviteLink(shards.rest()));
    }

    private List<Command> commands() {
        Painter painter = replies.painter();
        PlayCommand play = new PlayCommand(services.lobby(), services.difficulty(), painter);
        return List.of(
                play,
                new PlayMenu(play),
                new DifficultyCommand(services.difficulty(), painter),
                new WatchCommand(services.exhibitions(), replies.themes()),
                new StatsCommand(services.records(), clock),
                new LeaderboardCommand(services.records(), clock),
                new PreferencesCommand(services.members(), painter),
                new SettingsCommand(services.settings(), services.matches(), painter),
                new HelpCommand());
    }

    private Map<ButtonId.Action, ButtonHandler> clicks(List<Command> commands) {
        Painter painter = replies.painter();
        Themes themes = replies.themes();
        Map<ButtonId.Action, ButtonHandler> clicks = new EnumMap<>(ButtonId.Action.class);
        CurrentMessage current = new CurrentMessage(services.matches(), themes);
        clicks.putAll(new MatchButtons(
                        current,
                        services.matches(),
                        services.lobby(),
                        services.play(),
                        services.coach(),
                        painter,
                        themes,
                        clock)
                .clicks());
        clicks.putAll(new CoachButtons(current, services.coach(), painter, themes).clicks());
        commands.forEach(command -> clicks.putAll(command.clicks()));
        return clicks;
    }
}
