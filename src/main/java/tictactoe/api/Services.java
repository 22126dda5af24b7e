package tictactoe.api;

import tictactoe.feature.coach.Coach;
import tictactoe.feature.coach.Exhibitions;
import tictactoe.feature.level.Difficulty;
import tictactoe.feature.play.Lobby;
import tictactoe.feature.play.NextGames;
import tictactoe.feature.play.Play;
import tictactoe.feature.puzzle.Puzzles;
import tictactoe.feature.records.RecordStore;
import tictactoe.feature.tournament.Tournaments;
import tictactoe.match.Matches;
import tictactoe.policy.Members;
import tictactoe.policy.Settings;
import tictactoe.policy.StartLimits;

/** The use cases, as one value for a front end to take. */
public record Services(
        Matches matches,
        Lobby lobby,
        NextGames nextGames,
        StartLimits limits,
        Play play,
        Difficulty difficulty,
        Coach coach,
        Exhibitions exhibitions,
        Settings settings,
        Members members,
        Guilds guilds,
        RecordStore records,
        Puzzles puzzles,
        Tournaments tournaments) {}
