package tictactoe.service;

import tictactoe.service.admin.Guilds;
import tictactoe.service.admin.Members;
import tictactoe.service.admin.Settings;
import tictactoe.service.play.Coach;
import tictactoe.service.play.Difficulty;
import tictactoe.service.play.Exhibitions;
import tictactoe.service.play.Lobby;
import tictactoe.service.play.Matches;
import tictactoe.service.play.NextGames;
import tictactoe.service.play.Play;
import tictactoe.service.play.StartLimits;
import tictactoe.service.puzzle.Puzzles;
import tictactoe.service.store.RecordStore;
import tictactoe.service.tournament.Tournaments;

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
