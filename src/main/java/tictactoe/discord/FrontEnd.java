package tictactoe.discord;

import java.time.Clock;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import net.dv8tion.jda.api.interactions.IntegrationType;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import tictactoe.discord.board.Boards;
import tictactoe.discord.board.Notices;
import tictactoe.discord.button.ButtonHandler;
import tictactoe.discord.button.CoachButtons;
import tictactoe.discord.button.MatchButtons;
import tictactoe.discord.button.PanelButtons;
import tictactoe.discord.command.Command;
import tictactoe.discord.command.Definitions;
import tictactoe.discord.command.DifficultyCommand;
import tictactoe.discord.command.HelpCommand;
import tictactoe.discord.command.LeaderboardCommand;
import tictactoe.discord.command.PlayCommand;
import tictactoe.discord.command.PlayMenu;
import tictactoe.discord.command.PreferencesCommand;
import tictactoe.discord.command.PuzzleCommand;
import tictactoe.discord.command.SettingsCommand;
import tictactoe.discord.command.StatsCommand;
import tictactoe.discord.command.TournamentCommand;
import tictactoe.discord.command.WatchCommand;
import tictactoe.discord.dispatch.AdmissionControl;
import tictactoe.discord.dispatch.Channels;
import tictactoe.discord.dispatch.Dispatcher;
import tictactoe.discord.dispatch.Incoming;
import tictactoe.discord.dispatch.PendingInteraction;
import tictactoe.discord.view.ButtonId;
import tictactoe.service.Services;
import tictactoe.text.Languages;

/** The bot as Discord sees it: its commands and buttons, put in front of the use cases. */
public record FrontEnd(
        Services services, Boards boards, Notices notices, Channels channels, Languages languages, Clock clock) {

    public List<Command> commands() {
        return List.of(
                play(),
                new PlayMenu(play()),
                new PuzzleCommand(services.puzzles(), boards.themes()),
                tournament(),
                new DifficultyCommand(services.difficulty()),
                new WatchCommand(services.exhibitions(), boards.themes()),
                new StatsCommand(services.records(), services.puzzles(), services.limits(), clock),
                new LeaderboardCommand(services.records(), services.limits(), clock),
                new PreferencesCommand(services.members()),
                new SettingsCommand(services, channels, clock),
                new HelpCommand(languages.commandNames()));
    }

    public Map<ButtonId.Action, ButtonHandler> buttons() {
        Map<ButtonId.Action, ButtonHandler> buttons = new EnumMap<>(ButtonId.Action.class);
        buttons.putAll(new MatchButtons(services, boards, clock).clicks());
        buttons.putAll(new CoachButtons(services.coach(), boards, boards.themes()).clicks());
        buttons.putAll(new PanelButtons(services.difficulty(), play(), tournament()).clicks());
        commands().forEach(command -> buttons.putAll(command.clicks()));
        return buttons;
    }

    public Dispatcher dispatcher(AdmissionControl admission, Function<Incoming, PendingInteraction> pending) {
        Definitions definitions = new Definitions(languages.onlyEnglish());
        Map<Dispatcher.Key, Command> byKey = new HashMap<>();
        for (Command command : commands()) {
            CommandData definition = command.definition(definitions);
            byKey.put(
                    new Dispatcher.Key(
                            definition.getName(),
                            definition.getType() != net.dv8tion.jda.api.interactions.commands.Command.Type.SLASH),
                    command);
        }
        return new Dispatcher(byKey, buttons(), admission, pending);
    }

    /** The commands as Discord is to be told of them. */
    public List<CommandData> definitions(boolean userInstall) {
        Definitions definitions = new Definitions(languages);
        return commands().stream()
                .map(command -> userInstall && !command.needsGuild()
                        ? command.definition(definitions)
                                .setIntegrationTypes(IntegrationType.ALL)
                                .setContexts(InteractionContextType.ALL)
                        : command.definition(definitions).setContexts(InteractionContextType.GUILD))
                .toList();
    }

    private PlayCommand play() {
        return new PlayCommand(services.lobby(), services.difficulty(), boards);
    }

    private TournamentCommand tournament() {
        return new TournamentCommand(services.tournaments(), notices, boards);
    }
}
