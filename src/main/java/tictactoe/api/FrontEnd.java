package tictactoe.api;

import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import net.dv8tion.jda.api.interactions.IntegrationType;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import tictactoe.common.Named;
import tictactoe.feature.coach.CoachButtons;
import tictactoe.feature.coach.WatchCommand;
import tictactoe.feature.help.HelpCommand;
import tictactoe.feature.level.DifficultyCommand;
import tictactoe.feature.play.MatchButtons;
import tictactoe.feature.play.PanelButtons;
import tictactoe.feature.play.PlayCommand;
import tictactoe.feature.play.PlayMenu;
import tictactoe.feature.puzzle.PuzzleCommand;
import tictactoe.feature.records.LeaderboardCommand;
import tictactoe.feature.records.StatsCommand;
import tictactoe.feature.settings.PreferencesCommand;
import tictactoe.feature.settings.SettingsCommand;
import tictactoe.feature.tournament.TournamentCommand;
import tictactoe.match.Boards;
import tictactoe.platform.discord.AdmissionControl;
import tictactoe.platform.discord.ButtonHandler;
import tictactoe.platform.discord.Channels;
import tictactoe.platform.discord.Command;
import tictactoe.platform.discord.Definitions;
import tictactoe.platform.discord.Dispatcher;
import tictactoe.platform.discord.Incoming;
import tictactoe.platform.discord.PendingInteraction;
import tictactoe.platform.outbox.Notices;
import tictactoe.text.Languages;

/** The bot as Discord sees it: its commands and buttons, put in front of the use cases. */
public record FrontEnd(
        Services services, Boards boards, Notices notices, Channels channels, Languages languages, Clock clock) {

    List<Command> commands() {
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

    Map<Named, ButtonHandler> buttons() {
        Map<Named, ButtonHandler> buttons = new HashMap<>();
        buttons.putAll(new MatchButtons(services, boards, clock).clicks());
        buttons.putAll(new CoachButtons(services.coach(), boards, boards.themes()).clicks());
        buttons.putAll(new PanelButtons(services.difficulty(), play(), tournament()).clicks());
        commands().forEach(command -> buttons.putAll(command.clicks()));
        return buttons;
    }

    Dispatcher dispatcher(AdmissionControl admission, Function<Incoming, PendingInteraction> pending) {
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
    List<CommandData> definitions(boolean userInstall) {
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
