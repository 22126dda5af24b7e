package tictactoe.wiring;

import java.util.List;
import tictactoe.feature.Feature;
import tictactoe.feature.agenda.AgendaFeature;
import tictactoe.feature.coach.CoachFeature;
import tictactoe.feature.help.HelpFeature;
import tictactoe.feature.ladder.LadderFeature;
import tictactoe.feature.level.LevelFeature;
import tictactoe.feature.play.PlayFeature;
import tictactoe.feature.puzzle.PuzzleFeature;
import tictactoe.feature.records.RecordsFeature;
import tictactoe.feature.reminder.ReminderFeature;
import tictactoe.feature.rolecall.RoleCallFeature;
import tictactoe.feature.settings.SettingsFeature;
import tictactoe.feature.tournament.TournamentFeature;

/** The one list of features. Their commands are listed in this order. */
final class Features {
    static final List<Feature> ALL = List.of(
            new PlayFeature(),
            new AgendaFeature(),
            new PuzzleFeature(),
            new TournamentFeature(),
            new RoleCallFeature(),
            new LevelFeature(),
            new CoachFeature(),
            new RecordsFeature(),
            new LadderFeature(),
            new ReminderFeature(),
            new SettingsFeature(),
            new HelpFeature());

    private Features() {}
}
